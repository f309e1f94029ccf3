//go:build !js

package setup

import (
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
)

func remote(address string) arena.Bot { return battlesnake.Remote(address) }
