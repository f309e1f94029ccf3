package setup

import (
	"fmt"
	"net/url"
	"strings"

	"example.com/snake/arena"
	"example.com/snake/internal/app/words"
	"example.com/snake/ui"
)

// withServers reads the items like "mine=http://127.0.0.1:8000" in a list of
// players. It returns a catalog that has those players, and the list with their
// names alone. Only a flag comes this way, so a page cannot make the program call
// an address.
func (c *Catalog) withServers(list string) (*Catalog, string, error) {
	larger, items := *c, words.Split(list)
	for i, item := range items {
		name, address, named := strings.Cut(item, "=")
		if !named || strings.Contains(name, "://") {
			if strings.Contains(item, "://") {
				return nil, "", fmt.Errorf("the server %.60q needs a name, as in mine=http://127.0.0.1:8000", item)
			}
			continue
		}
		name, address = strings.TrimSpace(name), strings.TrimSpace(address)
		if u, err := url.Parse(address); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			return nil, "", fmt.Errorf("%.60q: want a name and a URL, like mine=http://127.0.0.1:8000", item)
		}
		if err := larger.addRival(ui.Player{Name: name, New: func() arena.Bot { return remote(address) }}); err != nil {
			return nil, "", fmt.Errorf("the name in %.60q: %w", item, err)
		}
		items[i] = name
		larger.CallsServers = true
	}
	if !larger.CallsServers {
		return c, list, nil
	}
	return &larger, strings.Join(items, ","), nil
}
