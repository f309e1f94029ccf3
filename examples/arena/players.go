package main

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
	"example.com/snake/internal/app/words"
)

// A player takes part in every game, with a new bot for each.
type player struct {
	name   string
	newBot func() arena.Bot
	remote bool
}

// parsePlayers reads arguments like "easy" and "new=http://127.0.0.1:8001".
func parsePlayers(specs []string) ([]player, error) {
	if len(specs) > arena.MaxSnakes {
		return nil, fmt.Errorf("%d players: want at most %d", len(specs), arena.MaxSnakes)
	}
	var players []player
	taken := make(map[string]bool)
	for _, spec := range specs {
		name, kind, named := strings.Cut(spec, "=")
		if !named || strings.Contains(name, "://") { // a URL may have = in its query
			name, kind = "", spec
		}
		p, err := parsePlayer(strings.TrimSpace(kind))
		if err != nil {
			return nil, err
		}
		name = words.Printable(cmp.Or(strings.TrimSpace(name), p.name), 40)
		p.name = name
		for n := 2; taken[p.name]; n++ {
			p.name = fmt.Sprintf("%s#%d", name, n)
		}
		taken[p.name], players = true, append(players, p)
	}
	return players, nil
}

func parsePlayer(spec string) (player, error) {
	address, err := url.Parse(spec)
	if err == nil && address.Host != "" && (address.Scheme == "http" || address.Scheme == "https") {
		name := address.Host + strings.TrimSuffix(address.Path, "/")
		return player{name, func() arena.Bot { return battlesnake.Remote(spec) }, true}, nil
	}
	p := player{name: strings.ToLower(spec)}
	setting, strong := strings.CutPrefix(p.name, "strong:")
	depth, notDepth := strconv.Atoi(setting)
	think, _ := time.ParseDuration(setting)
	switch {
	case p.name == "easy":
		p.newBot = func() arena.Bot { return arena.Easy{} }
	case p.name == "strong":
		p.newBot = func() arena.Bot { return &arena.Strong{} }
	case strong && notDepth == nil && depth > 0:
		p.newBot = func() arena.Bot { return &arena.Strong{Depth: depth} }
	case strong && think > 0:
		p.newBot = func() arena.Bot { return hurried(&arena.Strong{}, think) }
	default:
		return p, fmt.Errorf("player %q: want easy, strong, strong:4, strong:20ms "+
			"or a URL like http://127.0.0.1:8000", spec)
	}
	return p, nil
}

// hurried gives a bot less time than the game allows.
func hurried(bot arena.Bot, think time.Duration) arena.Bot {
	return arena.BotFunc(func(ctx context.Context, g arena.Game, me int) snake.Direction {
		ctx, cancel := context.WithTimeout(ctx, think)
		defer cancel()
		return bot.Move(ctx, g, me)
	})
}
