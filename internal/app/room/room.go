package room

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/play"
)

// A Room is some people, and the match that they play.
type Room struct {
	// FileTurn is for the server to fill while it sends a replay, so that a room makes one at a time.
	FileTurn chan struct{}

	first  setup.Choice
	opened time.Time
	life   context.Context // its cause says why the room has closed
	close  context.CancelCauseFunc

	// changing is held while a round is laid out. That may wait for a bot, so nothing
	// that happens in play takes this lock.
	changing    sync.Mutex
	needsLayout chan struct{} // has keepHouse lay the board out again, so that no guest waits for that

	mu       sync.Mutex
	people   []*person // in the order that they came
	host     *person
	lastID   int
	joins    budget
	heardAt  time.Time // of anyone
	wokeAt   time.Time // from being idle; only from then on are seats missed
	code     string    // see [State]
	settings Settings
	trouble  string // why the people cannot play with the settings, or ""
	news     int    // counts the changes to all of the above

	match *match.Match // nil until a round has been laid out
	seats []*person    // in the round on screen; the bots sit after them
	stage stage
	shown Update // its view is the latest, as one who only watches sees it
}

// Settings are what a host chooses.
type Settings struct {
	Level   string   `json:"level"`
	Ruleset string   `json:"ruleset"`
	Speed   string   `json:"speed"` // like "100ms"; "" for the level's own
	Wins    string   `json:"wins"`  // as in [setup.Choice]
	Bots    []string `json:"bots"`
}

// SettingsOf returns the settings that are nearest to a game on one screen.
func SettingsOf(c setup.Choice) Settings {
	bots := slices.DeleteFunc(slices.Clone(c.Seats), func(seat string) bool { return seat == setup.Person })
	s := Settings{Level: c.LevelName, Ruleset: c.Ruleset, Wins: c.Wins, Bots: bots[:min(len(bots), maxBots)]}
	if interval, err := time.ParseDuration(c.Keys["speed"]); err == nil {
		s.Speed = min(max(interval, minInterval), maxInterval).String()
	}
	return s
}

// A stage is how far a round has got.
type stage int

const (
	waiting stage = iota
	playing
	ended   // it stays on screen until the host moves on
	stopped // by the host; it stays only while no other can be made
)

func newRoom(first setup.Choice, wanted Settings) *Room {
	r := &Room{
		FileTurn: make(chan struct{}, 1), first: first, opened: time.Now(), heardAt: time.Now(),
		needsLayout: make(chan struct{}, 1),
		settings:    Settings{Level: first.LevelName, Ruleset: first.Ruleset, Wins: first.Wins},
	}
	r.life, r.close = context.WithCancelCause(context.Background())
	if choice, err := r.check(wanted, 1); err == nil {
		r.settings = wanted
		r.settings.Level = choice.LevelName
	}
	if r.settings.Speed != "" { // the host can then go back to the level's own
		r.first.Keys = maps.Clone(first.Keys)
		delete(r.first.Keys, "speed")
	}
	return r
}

// check makes a choice of settings, for so many people. One who is alone gets a bot to play with.
func (r *Room) check(s Settings, people int) (setup.Choice, error) {
	rivals := r.first.App.Rivals
	unknown := func(bot string) bool { return !slices.Contains(rivals, bot) }
	if len(s.Bots) > maxBots || slices.ContainsFunc(s.Bots, unknown) {
		return setup.Choice{}, fmt.Errorf("want up to %d bots, each %s", maxBots, words.Either(rivals))
	}
	players := append(slices.Repeat([]string{setup.Person}, people), s.Bots...)
	if len(players) == 1 {
		players = append(players, setup.Easy)
	}
	keys := map[string]string{}
	if s.Level == r.first.LevelName {
		maps.Copy(keys, r.first.Keys)
	}
	if s.Speed != "" {
		interval, err := time.ParseDuration(s.Speed)
		if err != nil || interval < minInterval || interval > maxInterval {
			return setup.Choice{}, fmt.Errorf("speed %.20q: want %v to %v", s.Speed, minInterval, maxInterval)
		}
		keys["speed"] = s.Speed
	}
	return r.first.Change(setup.Choice{
		Level: s.Level, Ruleset: s.Ruleset, Wins: s.Wins, Players: strings.Join(players, ","),
		Seed: r.first.Seed, Keys: keys, InRoom: true,
	})
}

// players returns those who have a seat in the next round: the people who came first.
func (r *Room) players() []*person { return r.people[:min(len(r.people), setup.MaxInRoom)] }

// progress says how far the round on screen has got, and whether it is laid out for
// the players who are here.
func (r *Room) progress() (s stage, laid bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	isReady := r.match != nil && r.stage == waiting && r.trouble == ""
	return r.stage, isReady && slices.Equal(r.seats, r.players())
}

// reseat lays the board out again if the players have changed, unless it shows a
// round that is being played or has ended.
func (r *Room) reseat() {
	r.changing.Lock()
	defer r.changing.Unlock()
	if stage, laid := r.progress(); laid || stage == playing || stage == ended {
		return
	}
	if err := r.lay(r.settings); err != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.trouble = words.Printable(words.Cause(err), words.MaxHelp)
		r.announce()
	}
}

// lay puts a new round on screen, unless it cannot be made. The caller holds r.changing.
func (r *Room) lay(s Settings) error {
	r.mu.Lock()
	seats, m := slices.Clone(r.players()), r.match
	r.mu.Unlock()
	if len(seats) == 0 {
		return errors.New("no one is here to play")
	}
	names := words.Names(seats, func(p *person) string { return p.name })
	choice, err := r.check(s, len(seats))
	if err == nil && m == nil {
		m, err = match.NewShared(choice, names)
	} else if err == nil {
		err = m.Seat(choice, names)
	}
	if err != nil {
		return err
	}
	s.Level, s.Ruleset = choice.LevelName, choice.ArenaRuleset.Name

	r.mu.Lock()
	defer r.mu.Unlock()
	if r.match == nil { // it lasts as long as the room
		go m.Run(r.life, r.publish)
		context.AfterFunc(r.life, m.Close)
	}
	r.match, r.seats, r.stage, r.settings, r.trouble = m, seats, waiting, s, ""
	r.show(m.View())
	r.settings.Wins = strconv.Itoa(r.shown.View.FirstTo)
	r.announce()
	return nil
}

// start counts down to the round on screen. The caller holds r.changing.
func (r *Room) start() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stage = playing
	r.match.Do(match.Resume)
	for seat, p := range r.seats {
		r.match.StandIn(seat, p.away)
	}
	r.show(r.match.View()) // the app's code may have ended the round already
	r.announce()
}

// callOff ends the round that is being played, even if no other can be made.
func (r *Room) callOff() {
	if r.stage == playing {
		r.stage = stopped
		r.match.Do(match.Pause)
		r.announce()
	}
}

// publish shows a view of the round on screen, if it differs from the last by more than a key.
func (r *Room) publish(v match.View) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if last := r.shown.View; last != nil && last.GameID == v.GameID &&
		(last.Moves != v.Moves || last.Phase != v.Phase || last.Countdown != v.Countdown) {
		r.show(v)
	}
	return nil
}

func (r *Room) show(v match.View) {
	r.shown = Update{View: &v, At: time.Since(r.opened), Drawing: new(atomic.Value)}
	if v.Phase == play.Over && r.stage == playing {
		r.stage = ended
		r.news++
		if v.Failure != nil {
			setup.Warn(v.Failure) // the players get a line, and the author the stack
		}
	}
	r.poke()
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
	m := r.match
	r.mu.Unlock()
	if m == nil {
		return match.ErrNotPlayed
	}
	return m.WriteReplay(w)
}
