package battlesnake

import (
	"log"
	"sync"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/versus/snakewire"
)

const (
	maxGames   = 256
	maxWeight  = 1 << 21 // of all games together, which is 32 of the largest boards
	maxSilence = 10 * time.Minute
)

// A server is a [Handler], with the games that it is playing.
type server struct {
	info   Info
	newBot func() arena.Bot

	mu      sync.Mutex
	playing map[gameKey]servedGame
}

// A gameKey has the snake in it, because a server may play several in one game.
type gameKey struct{ game, snake string }

// A servedGame is a bot, with what the requests have said so far.
type servedGame struct {
	bot     *servedBot
	tracker snakewire.Tracker
	weight  int
	heard   time.Time
}

// find returns the bot and the game of a request. It starts a bot if there is
// none, and ends it if the route is /end. The bot is nil for the /end of a game
// that the server does not know. A wrong request changes nothing.
func (s *server) find(r snakewire.Request, route string, log *log.Logger) (*servedBot, arena.Game, error) {
	key := gameKey{r.Game.ID, r.You.ID}

	// Decoding is done on a copy and outside the lock, so that a huge board holds
	// up no other game.
	s.mu.Lock()
	now := s.playing[key]
	s.mu.Unlock()
	r = now.tracker.DropDead(r, route != "/end")
	// People who test by hand send the same ids for different games.
	if !now.tracker.Follows(r) || route == "/start" && now.tracker.Last.Steps() > 0 {
		now = servedGame{}
	}
	g, err := now.tracker.Next(r)
	if err != nil {
		return nil, g, err
	}
	now.weight, now.heard = snakewire.Weight(g), time.Now()

	s.mu.Lock()
	defer s.mu.Unlock()
	me := now.tracker.Index(key.snake)
	switch old := s.playing[key]; {
	case old.bot != nil && old.bot.me == me && (old.bot == now.bot || old.tracker.Last.Equal(g)):
		now.bot = old.bot
	case route == "/end":
		s.end(key)
		return nil, g, nil
	default:
		s.end(key)
		now.bot = startBot(s.newBot, g, me, key.game, log)
	}
	s.playing[key] = now
	if route == "/end" {
		s.end(key)
	}
	s.sweep(key)
	return now.bot, g, nil
}

// sweep ends the games whose /end seems lost, and then the longest silent until the
// rest are within the limits. It keeps the one just heard from.
func (s *server) sweep(keep gameKey) {
	for {
		oldest, since, weight := keep, time.Time{}, 0
		for key, game := range s.playing {
			weight += game.weight
			if key != keep && (oldest == keep || game.heard.Before(since)) {
				oldest, since = key, game.heard
			}
		}
		full := len(s.playing) > maxGames || weight > maxWeight
		if oldest == keep || !full && time.Since(since) <= maxSilence {
			return
		}
		s.end(oldest)
	}
}

func (s *server) end(key gameKey) {
	if game, ok := s.playing[key]; ok {
		delete(s.playing, key)
		game.bot.end(game.tracker.Last)
	}
}
