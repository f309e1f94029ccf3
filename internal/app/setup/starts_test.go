package setup

import (
	"fmt"
	"slices"
	"testing"

	"example.com/snake"
	"example.com/snake/arena"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// shares counts for each snake the cells that it reaches before any other.
func shares(g arena.Game) []int {
	const contested = -1
	counts, taken := make([]int, g.Snakes()), map[snake.Point]bool{}
	edge := map[snake.Point]int{}
	for i := range counts {
		edge[g.Snake(i).Head()] = i
	}
	for len(edge) > 0 {
		for at := range edge {
			taken[at] = true
		}
		next := map[snake.Point]int{}
		for at, owner := range edge {
			if owner != contested {
				counts[owner]++
			}
			for dir := snake.Up; dir <= snake.Left; dir++ {
				to, open := g.Board().Next(at, dir)
				if other, reached := next[to]; reached && other != owner {
					next[to] = contested
				} else if open && !taken[to] {
					next[to] = owner
				}
			}
		}
		edge = next
	}
	return counts
}

func TestEverySeatHasRoomAndTimeOnEveryLevel(t *testing.T) {
	for _, name := range Stock().Names() {
		c, _ := arenaOf(t, "-players 2 -seed 1 -level "+name)
		for seats := 2; seats <= MaxInRoom; seats++ {
			where := fmt.Sprint(seats, " on ", name)
			c.InRoom, c.Seats = true, slices.Repeat([]string{Person}, seats)
			g, err := c.NewArena(seats)
			require.NoError(t, err, where)
			room := shares(g)
			assert.GreaterOrEqual(t, 100*slices.Min(room)/slices.Max(room), 80, "%s: %v", where, room)
			for range 8 {
				g, _ = g.Step()
			}
			for i := range seats {
				assert.True(t, g.Snake(i).Alive(), "%s: seat %d", where, i)
			}
		}
	}
}

func TestTwoPeopleStartInTheirOwnHalves(t *testing.T) {
	for seed, name := range Stock().Names() {
		for players, seats := range map[string][2]int{"2": {0, 1}, "easy,you,easy,you": {1, 3}} {
			_, g := arenaOf(t, fmt.Sprint("-players ", players, " -level ", name, " -seed ", seed))
			left, right := g.Snake(seats[0]).Head().X, g.Snake(seats[1]).Head().X
			assert.True(t, left < g.Board().Width()/2 && right >= g.Board().Width()/2, "%s on %s", players, name)
		}
	}
}
