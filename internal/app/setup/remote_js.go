package setup

import "example.com/snake/arena"

// remote gives no bot in a static site, which has no flags and so need not carry net/http.
func remote(string) arena.Bot { return nil }
