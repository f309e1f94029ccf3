package snakewire

import (
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
)

// A request never says how a snake died: the snake is just missing from
// the next turn. But the survivors' heads show their moves, so this file plays
// the turn again with every move that the others might have made, keeps the
// outcomes in which the right snakes die, and sees whether they agree.

// The causes of deaths that cannot be worked out.
const (
	Trapped snake.Cause = "trapped" // it had no safe move, and which it made is not known
	Unknown snake.Cause = "unknown"
)

// A Death is what is known of how one snake died.
type Death struct {
	Snake int
	Index int    // of the first of a record's Turns in which it is dead
	Turn  int    // on which it died; after a gap in the turns, it may have been earlier
	Fates []Fate // each that fits the facts; none if too little is known
}

// A Fate is one way to die.
type Fate struct {
	Cause snake.Cause
	By    int             // -1 for nobody
	Move  snake.Direction // the fatal one; Straight if it is not known
}

// place returns all the snakes by index, given the living of r, and those that have
// died since the last request.
func (t *Tracker) place(r Request, living []arena.Placement) (snakes []arena.Placement, deaths []Death) {
	snakes = make([]arena.Placement, len(t.ids))
	for i, s := range r.Board.Snakes {
		snakes[t.Index(s.ID)] = living[i]
	}
	before, told := t.Last, t.told(r)
	nextTurn := r.Turn == before.Steps()+1
	in := inquest{before: before, moves: make([]snake.Direction, len(snakes))}
	for i, s := range snakes {
		was := before.Snake(i)
		in.moves[i] = told[i].Move
		switch {
		case len(s.Body) > 0:
			in.survivors = append(in.survivors, i)
			if nextTurn {
				in.moves[i] = moveBetween(before.Board(), was.Head(), s.Body[0])
			}
		case !was.Alive():
			by, _ := was.KilledBy()
			snakes[i] = placeDead(was, Fate{was.Cause(), by, was.Heading()})
		// After a gap, only a known last move shows that it died on the turn after before.
		case nextTurn || told[i].Move != snake.Straight:
			in.victims = append(in.victims, i)
			deaths = append(deaths, Death{Snake: i, Turn: before.Steps() + 1})
		default:
			deaths = append(deaths, Death{Snake: i, Turn: r.Turn})
		}
		if was.Alive() && in.moves[i] == snake.Straight {
			in.guessed = append(in.guessed, i)
		}
	}

	fates := in.fates()
	for n, d := range deaths {
		i := d.Snake
		if told[i].Cause != "" {
			fates[i] = told[i : i+1]
		}
		deaths[n].Fates = fates[i]
		snakes[i] = placeDead(before.Snake(i), verdict(before, i, fates[i]))
	}
	return snakes, deaths
}

// told returns, by index, what the snakes that are shown as they died give away.
func (t *Tracker) told(r Request) []Fate {
	fates := make([]Fate, len(t.ids))
	for _, s := range slices.Concat([]Snake{r.You}, t.hints, r.dead) {
		i := t.Index(s.ID)
		if i < 0 || r.Board.Index(s.ID) >= 0 {
			continue
		}
		if head := t.Last.Snake(i).Head(); len(s.Body) >= 2 && r.Board.cell(s.Body[1]) == head {
			fates[i].Move = moveBetween(t.Last.Board(), head, r.Board.cell(s.Body[0]))
		}
		if s.Death == nil {
			continue
		}
		fates[i].Cause, fates[i].By = s.Death.cause(), t.Index(s.Death.EliminatedBy)
		if fates[i].Cause == snake.HitSelf {
			fates[i].By = i
		} else if fates[i].By == i {
			fates[i].By = -1
		}
	}
	return fates
}

func placeDead(s arena.Snake, f Fate) arena.Placement {
	return arena.Placement{Body: slices.Collect(s.Body()), Cause: f.Cause, KilledBy: f.By, Heading: f.Move}
}

// An inquest is what is known about the turn after before.
type inquest struct {
	before             arena.Game
	moves              []snake.Direction
	survivors, victims []int
	guessed            []int // the snakes whose moves are not known
}

// fates returns, by snake, the fates of the victims that fit the facts. A snake can
// always die by turning back on its own neck, but hardly any does, so it keeps only
// the outcomes with the fewest such turns.
func (in inquest) fates() (fits [arena.MaxSnakes][]Fate) {
	const maxGuessed = 6 // Each snake more has four times as many combinations to try.
	if len(in.victims) == 0 || len(in.guessed) > maxGuessed {
		return fits
	}
	fewest := len(in.guessed)
	for combination := range 1 << (2 * len(in.guessed)) {
		reversals := in.guess(combination)
		if reversals > fewest {
			continue
		}
		after, _ := in.before.Step(in.moves...)
		alive := func(i int) bool { return after.Snake(i).Alive() }
		dead := func(i int) bool { return !alive(i) }
		if slices.ContainsFunc(in.victims, alive) || slices.ContainsFunc(in.survivors, dead) {
			continue
		}
		if reversals < fewest {
			fewest = reversals
			clear(fits[:])
		}
		for _, i := range in.victims {
			by, _ := after.Snake(i).KilledBy()
			if f := (Fate{after.Snake(i).Cause(), by, in.moves[i]}); !slices.Contains(fits[i], f) {
				fits[i] = append(fits[i], f)
			}
		}
	}
	return fits
}

// guess sets the unknown moves to the base 4 digits of combination.
func (in inquest) guess(combination int) (reversals int) {
	for _, i := range in.guessed {
		in.moves[i] = snake.Up + snake.Direction(combination%4)
		combination /= 4
		if s := in.before.Snake(i); in.moves[i] == s.Heading().Opposite() && s.Head() != s.Tail() {
			reversals++
		}
	}
	return reversals
}

// verdict returns what all the fates of snake i agree on.
func verdict(before arena.Game, i int, fates []Fate) Fate {
	if len(fates) == 0 {
		return Fate{Cause: Unknown, By: -1}
	}
	disputed := Trapped
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if before.Safe(i, dir) {
			disputed = Unknown
		}
	}
	agreed := fates[0]
	for _, f := range fates[1:] {
		if f.Cause != fates[0].Cause {
			agreed.Cause, agreed.By = disputed, -1
		}
		if f.By != fates[0].By {
			agreed.By = -1
		}
		if f.Move != fates[0].Move {
			agreed.Move = snake.Straight
		}
	}
	return agreed
}

// moveBetween returns the move from one point to the other, which may be off the board, or Straight.
func moveBetween(b snake.Board, from, to snake.Point) snake.Direction {
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if next, _ := b.Next(from, dir); next == to {
			return dir
		}
	}
	return snake.Straight
}
