//go:build !js

package web

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
)

// A reach says who can open a server's page. That of a [Handler] is zero, since only
// its own program knows.
type reach struct {
	OnlyHere bool     `json:"onlyHere,omitempty"` // the server listens on loopback
	URLs     []string `json:"urls,omitempty"`     // on the networks around, the likeliest first
}

// reachOf takes the address that a server listens on, and those of its computer.
func reachOf(listening *net.TCPAddr, own []net.Addr) reach {
	if !listening.IP.IsUnspecified() {
		return reach{OnlyHere: listening.IP.IsLoopback()}
	}
	var found []netip.Addr
	for _, addr := range own {
		if prefix, err := netip.ParsePrefix(addr.String()); err == nil && prefix.Addr().IsGlobalUnicast() && prefix.Addr().Is4() {
			found = append(found, prefix.Addr())
		}
	}
	slices.SortStableFunc(found, func(a, b netip.Addr) int { return unlikeliness(a) - unlikeliness(b) })
	var r reach
	for _, addr := range found {
		r.URLs = append(r.URLs, fmt.Sprintf("http://%s:%d/", addr, listening.Port))
	}
	return r
}

// unlikeliness ranks an address as the way to a phone. Home routers mostly hand out
// 192.168, and 172 is mostly the inside of a container.
func unlikeliness(addr netip.Addr) int {
	switch addr.As4()[0] {
	case 192:
		return 0
	case 172:
		return 2
	}
	return 1
}
