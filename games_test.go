package snake_test

import (
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/internal/dev/yardstick"
	"github.com/stretchr/testify/require"
)

// record has a bot play some games, each to its end or for at most limit moves.
func record(tb testing.TB, side, games, limit int, newBot func(snake.Game) bot.Bot) yardstick.Games {
	all := yardstick.Games{Side: side, Length: 3}
	for seed := range uint64(games) {
		g := gametest.New(tb, snake.WithSize(side, side), snake.WithSeed(seed))
		player, game := newBot(g), yardstick.Game{Seed: seed}
		for !g.Over() && len(game.Moves) < limit {
			game.Moves = append(game.Moves, player.Move(g))
			g, _ = g.Step(game.Moves[len(game.Moves)-1])
		}
		all.List = append(all.List, game)
	}
	return all
}

func perfectGames(tb testing.TB, side, games int) yardstick.Games {
	return record(tb, side, games, 1e6, func(g snake.Game) bot.Bot {
		perfect, err := bot.Perfect(g)
		require.NoError(tb, err)
		return perfect
	})
}

func greedyGames(tb testing.TB, side, games int) yardstick.Games {
	return record(tb, side, games, 3000, func(snake.Game) bot.Bot { return bot.Greedy() })
}

// playAll plays each game from its New to its last move, and sums the scores.
func playAll(games yardstick.Games) (score int) {
	for _, game := range games.List {
		g, _ := snake.New(snake.WithSize(games.Side, games.Side), snake.WithSeed(game.Seed))
		for _, dir := range game.Moves {
			g, _ = g.Step(dir)
		}
		score += g.Score()
	}
	return score
}

// BenchmarkWholeGames replays recorded games on this engine and on the mutable
// ones by turns, so that a change in the machine's pace falls on all.
func BenchmarkWholeGames(b *testing.B) {
	for _, kind := range []struct {
		name  string
		games func() yardstick.Games
	}{
		{"random/12x12", yardstick.RandomGames},
		{"perfect/10x10", func() yardstick.Games { return perfectGames(b, 10, 100) }},
		{"greedy/20x20", func() yardstick.Games { return greedyGames(b, 20, 30) }},
		{"perfect/30x30", func() yardstick.Games { return perfectGames(b, 30, 3) }},
	} {
		b.Run(kind.name, func(b *testing.B) {
			games := kind.games()
			players := []func() int{func() int { return playAll(games) }, games.Play, games.Retrying()}
			var spent [3]time.Duration
			want := games.Play()
			for b.Loop() {
				for i, play := range players {
					start := time.Now()
					score := play()
					spent[i] += time.Since(start)
					require.Equal(b, want, score)
				}
			}
			steps := float64(b.N * games.Steps())
			ours, mutable, retrying := float64(spent[0]), float64(spent[1]), float64(spent[2])
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours/steps, "ns/step")
			b.ReportMetric(mutable/steps, "mutable-ns")
			b.ReportMetric(ours/mutable, "x-mutable")
			b.ReportMetric(ours/retrying, "x-retrying")
		})
	}
}

func TestTheYardstickPlaysTheSameGames(t *testing.T) {
	for _, games := range []yardstick.Games{yardstick.RandomGames(), perfectGames(t, 6, 5), greedyGames(t, 8, 5)} {
		score := games.Play()
		require.Positive(t, score)
		require.Equal(t, score, playAll(games))
		require.Equal(t, score, games.Retrying()())
	}
}
