package room

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/play"
)

// A Room is some people, and the rounds that they play.
type Room struct {
	// FileTurn is for the server to fill while it sends a replay, so that a room makes one at a time.
	FileTurn chan struct{}

	first  setup.Plan
	opened time.Time

	// changing is held while a round is made. That may wait for a bot, so nothing
	// that happens in play takes this lock.
	changing      sync.Mutex
	peopleChanged chan struct{} // has keepHouse lay the board out again, so that no guest waits for that

	mu       sync.Mutex
	people   []*person // in the order that they came
	host     *person
	lastID   int
	joins    budget
	heardAt  time.Time // of anyone
	closed   bool
	settings Settings
	trouble  string // why the people cannot play with the settings, or ""
	news     int    // counts the changes to all of the above

	round, played *round // the one on screen, and the last that started; either may be nil
	decided       int    // rounds
	draws         int
	botWins       map[string]int // by name
}

// Settings are what a host chooses.
type Settings struct {
	Level   string   `json:"level"`
	Ruleset string   `json:"ruleset"`
	Speed   string   `json:"speed"` // like "100ms"; "" for the level's own
	Bots    []string `json:"bots"`
}

// A round is one game. Until it starts it shows the board, and is made again
// whenever the players change.
type round struct {
	match.Party
	seats  []*person // the bots sit after them
	number int
	end    func() // stops its clock

	stage stage
	frame *frame // the latest
}

// A stage is how far a round has got.
type stage int

const (
	waiting stage = iota
	playing
	ended   // it stays on screen until the host moves on
	stopped // by the host; it stays only while no other can be made
)

// A frame is a view, and when it was made.
type frame struct {
	view match.View
	at   time.Duration // since the room opened
}

func (rd *round) seatOf(p *person) int {
	if rd == nil {
		return match.Nobody
	}
	return slices.Index(rd.seats, p)
}

func (rd *round) isOn() bool { return rd != nil && rd.stage == playing }

func (rd *round) close() {
	if rd != nil {
		rd.end()
		rd.Close()
	}
}

func newRoom(first setup.Plan, wanted Settings) *Room {
	r := &Room{first: first, opened: time.Now(), heardAt: time.Now(), peopleChanged: make(chan struct{}, 1), botWins: map[string]int{}}
	r.FileTurn = make(chan struct{}, 1)
	r.settings = Settings{Level: first.LevelName, Ruleset: first.Choice.Ruleset}
	if plan, err := r.plan(wanted, 1); err == nil {
		r.settings = wanted
		r.settings.Level = plan.LevelName
	}
	return r
}

// plan checks settings for so many people. One who is alone gets a bot to play with.
func (r *Room) plan(s Settings, people int) (setup.Plan, error) {
	unknown := func(bot string) bool { return !slices.Contains(r.first.Catalog.Rivals, bot) }
	if len(s.Bots) > maxBots || slices.ContainsFunc(s.Bots, unknown) {
		return setup.Plan{}, fmt.Errorf("want up to %d bots, each %s", maxBots, words.Either(r.first.Catalog.Rivals))
	}
	players := append(slices.Repeat([]string{setup.Person}, people), s.Bots...)
	if len(players) == 1 {
		players = append(players, setup.Easy)
	}
	choice := setup.Choice{Level: s.Level, Ruleset: s.Ruleset, Players: strings.Join(players, ","), Seed: r.first.Choice.Seed, Keys: map[string]string{}}
	if s.Level == r.first.LevelName {
		maps.Copy(choice.Keys, r.first.Choice.Keys)
	}
	if s.Speed != "" {
		if interval, err := time.ParseDuration(s.Speed); err != nil || interval < minInterval || interval > maxInterval {
			return setup.Plan{}, fmt.Errorf("speed %.20q: want %v to %v", s.Speed, minInterval, maxInterval)
		}
		choice.Keys["speed"] = s.Speed
	}
	return r.first.Catalog.ApplyInRoom(choice)
}

// reseat lays the board out again if the players have changed, unless it shows a
// round that is being played or has ended.
func (r *Room) reseat() {
	r.changing.Lock()
	defer r.changing.Unlock()
	r.mu.Lock()
	stays := len(r.people) == 0 || r.isLaid() || r.round != nil && (r.round.stage == playing || r.round.stage == ended)
	r.mu.Unlock()
	if stays {
		return
	}
	if err := r.lay(r.settings); err != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.trouble = words.Printable(words.Cause(err), words.MaxHelp)
		r.announce()
	}
}

// isLaid reports whether the round on screen is ready for the players who are here.
func (r *Room) isLaid() bool {
	return r.round != nil && r.round.stage == waiting && r.trouble == "" && slices.Equal(r.round.seats, r.players())
}

// lay puts a new round on screen, unless it cannot be made. The caller holds r.changing.
func (r *Room) lay(s Settings) error {
	r.mu.Lock()
	seats, number, closed := r.players(), r.decided+1, r.closed
	r.mu.Unlock()
	if closed {
		return ErrGone
	}
	if len(seats) == 0 {
		return errors.New("no one is here to play")
	}
	var names []string
	for _, p := range seats {
		names = append(names, p.name)
	}
	plan, err := r.plan(s, len(seats))
	if err != nil {
		return err
	}
	party, err := match.NewParty(plan, names, number-1)
	if err != nil {
		return err
	}
	ctx, end := context.WithCancel(context.Background())
	next := &round{Party: party, seats: seats, number: number, end: end}
	s.Level, s.Ruleset = plan.LevelName, plan.Ruleset.Name

	r.mu.Lock()
	old := r.round
	r.round, r.settings, r.trouble = next, s, ""
	r.announce()
	r.mu.Unlock()
	go party.Run(ctx, func(v match.View) error {
		r.publish(next, v)
		return nil
	})
	old.close()
	return nil
}

func (r *Room) players() []*person {
	return slices.DeleteFunc(slices.Clone(r.people), func(p *person) bool { return !p.player })
}

// set lays out a round with other settings.
func (r *Room) set(s Settings) error {
	r.changing.Lock()
	defer r.changing.Unlock()
	r.mu.Lock()
	on := r.round.isOn()
	r.mu.Unlock()
	if on {
		return errors.New("the set-up can change once this round has ended")
	}
	return r.lay(s)
}

// start counts down to the round on screen or, if that will not do, to a new one.
func (r *Room) start() error {
	r.changing.Lock()
	defer r.changing.Unlock()
	r.mu.Lock()
	on, laid := r.round.isOn(), r.isLaid()
	r.mu.Unlock()
	if on {
		return errors.New("a round is being played")
	}
	if !laid {
		if err := r.lay(r.settings); err != nil {
			return err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	rd := r.round
	rd.stage = playing
	rd.Do(play.Resume)
	for seat, p := range rd.seats {
		if p.away {
			rd.StandIn(seat, true)
		}
	}
	if v := rd.View(); v.Phase == play.Over { // the app's code ended it at once, so no other view will come
		r.show(rd, v)
	}
	r.announce()
	return nil
}

// stop calls off the round that is being played, even if no other can be made.
func (r *Room) stop() {
	r.mu.Lock()
	rd := r.round
	on := rd.isOn()
	if on {
		rd.stage = stopped
		r.announce()
	}
	r.mu.Unlock()
	if on {
		rd.close()
		r.reseat()
	}
}

// publish shows a view of the round on screen, if it differs from the last by more than a key.
func (r *Room) publish(rd *round, v match.View) {
	r.mu.Lock()
	defer r.mu.Unlock()
	f := rd.frame
	same := f != nil && f.view.Moves == v.Moves && f.view.Phase == v.Phase && f.view.Countdown == v.Countdown
	if rd == r.round && !same {
		r.show(rd, v)
	}
}

// show adds the tally to a view, and makes it the latest.
func (r *Room) show(rd *round, v match.View) {
	if v.Moves > 0 {
		r.played = rd
	}
	if v.Phase == play.Over && rd.isOn() {
		r.count(rd, v)
	}
	v.Round, v.Draws = rd.number, r.draws
	for seat := range v.Players {
		v.Players[seat].Wins = r.botWins[v.Players[seat].Name]
		if seat < len(rd.seats) {
			v.Players[seat].Wins = rd.seats[seat].wins
		}
	}
	rd.frame = &frame{v, time.Since(r.opened)}
	r.poke()
}

// count adds a round that has ended to the tally.
func (r *Room) count(rd *round, v match.View) {
	rd.stage = ended
	defer r.announce()
	if v.Failure != nil {
		setup.Warn(v.Failure) // the players get a line, and the author the stack
		return
	}
	r.decided++
	switch winner := slices.IndexFunc(v.Players, func(p match.Player) bool { return p.Wins > 0 }); {
	case winner < 0:
		r.draws++
	case winner < len(rd.seats):
		rd.seats[winner].wins++
	default:
		r.botWins[v.Players[winner].Name]++
	}
}

// announce has every line fetch the state of the room again.
func (r *Room) announce() {
	r.news++
	r.poke()
}

func (r *Room) poke() {
	for _, p := range r.people {
		if p.line != nil {
			signal(p.line.wake)
		}
	}
}

// WriteReplay writes the last round that had any moves, with the players' names.
func (r *Room) WriteReplay(w io.Writer) error {
	r.mu.Lock()
	played := r.played
	r.mu.Unlock()
	if played == nil {
		return errors.New("no round has been played yet")
	}
	return played.WriteReplay(w)
}
