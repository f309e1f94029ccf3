//go:build !js

package web

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// reachOf takes the address that a server listens on, and those of its computer.
func reachOf(listening *net.TCPAddr, own []net.Addr) reach {
	if !listening.IP.IsUnspecified() {
		return reach{OnlyHere: listening.IP.IsLoopback()}
	}
	var found []netip.Addr
	for _, addr := range own {
		prefix, err := netip.ParsePrefix(addr.String())
		if err == nil && prefix.Addr().IsGlobalUnicast() && prefix.Addr().Is4() {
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

// proxyHeaders are those by which a proxy says that it asks for someone else.
var proxyHeaders = []string{"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip"}

// isFromHere reports whether a request is from a browser on this computer. A proxy or a
// tunnel brings strangers over loopback too, so the address alone does not tell. But their
// page has another origin, which a browser names in each POST.
func isFromHere(r *http.Request) bool {
	for _, name := range proxyHeaders {
		if len(r.Header.Values(name)) > 0 {
			return false
		}
	}
	for _, text := range r.Header.Values("Origin") {
		if origin, err := url.Parse(text); err != nil || !isLoopback(origin.Host) {
			return false
		}
	}
	return isLoopback(r.RemoteAddr) && isLoopback(r.Host)
}

// isLoopback takes a host, with or without a port.
func isLoopback(address string) bool {
	host := (&url.URL{Host: address}).Hostname()
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}
