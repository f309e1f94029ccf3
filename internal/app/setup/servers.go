//go:build !js

package setup

import (
	"fmt"
	"net/url"
	"strings"

	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
)

// addServers adds a rival for each item like "mine=http://127.0.0.1:8000" in a list of
// players, and returns the list with their names alone. Only a flag comes this way, so
// a page cannot make the program call an address.
func (a *App) addServers(list string) (string, error) {
	items := strings.Split(list, ",")
	for i, item := range items {
		name, address, named := strings.Cut(item, "=")
		if strings.Contains(name, "://") {
			return "", fmt.Errorf("the server %.60q needs a name, as in mine=http://127.0.0.1:8000", item)
		} else if !named {
			continue
		}
		name, address = strings.TrimSpace(name), strings.TrimSpace(address)
		if u, err := url.Parse(address); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			return "", fmt.Errorf("%.60q: want a name and a URL, like mine=http://127.0.0.1:8000", item)
		}
		if err := a.addRival(name, func() arena.Bot { return battlesnake.Remote(address) }); err != nil {
			return "", fmt.Errorf("the name in %.60q: %w", item, err)
		}
		items[i] = name
		a.CallsServers = true
	}
	return strings.Join(items, ","), nil
}
