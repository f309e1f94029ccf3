//go:build !js

package web

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// reachOf takes the address that a server listens on, and those of its computer.
func reachOf(listening *net.TCPAddr, own []net.Addr) reach {
	if !listening.IP.IsUnspecified() {
		return reach{OnlyHere: listening.IP.IsLoopback()}
	}
	var urls []string
	for _, addr := range own {
		ip, _, _ := net.ParseCIDR(addr.String())
		if ip.To4() != nil && ip.IsGlobalUnicast() {
			urls = append(urls, fmt.Sprintf("http://%s:%d/", ip, listening.Port))
		}
	}
	// Home routers mostly hand out 192.168, and 172 is mostly the inside of a container.
	rank, start := map[string]int{"http://192": -1, "http://172": 1}, len("http://192")
	slices.SortStableFunc(urls, func(a, b string) int { return rank[a[:start]] - rank[b[:start]] })
	return reach{URLs: urls}
}

// parseHost reads the value of -host: a name, with or without a port, or a whole address.
func parseHost(text string) (*url.URL, error) {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "://") {
		text = "//" + text
	}
	public, err := url.Parse(text)
	if err != nil || public.Hostname() == "" || !slices.Contains([]string{"", "http", "https"}, public.Scheme) {
		return nil, errors.New("want a name like snake.example.com, or an address like http://example.com:8080")
	}
	return public, nil
}

// reachAt is the reach of a server with a public name. Where that has no scheme, a server
// that others can reach is taken to be asked directly, and any other through a tunnel.
func reachAt(public url.URL, listening *net.TCPAddr) reach {
	if public.Scheme == "" && !listening.IP.IsLoopback() {
		public.Scheme = "http"
		public.Host = net.JoinHostPort(public.Hostname(), cmp.Or(public.Port(), fmt.Sprint(listening.Port)))
	}
	public.Scheme = cmp.Or(public.Scheme, "https")
	public.Path = strings.TrimSuffix(public.Path, "/") + "/"
	return reach{Host: strings.ToLower(public.Hostname()), URLs: []string{public.String()}}
}

// proxyHeaders are those by which a proxy says that it asks for someone else.
var proxyHeaders = []string{"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip"}

// isFromHere reports whether a request is from a browser on this computer. A proxy or a
// tunnel brings strangers over loopback too, so the address alone does not tell. But their
// page has another origin, which a browser names in each POST.
func isFromHere(r *http.Request) bool {
	for _, text := range r.Header.Values("Origin") {
		if origin, err := url.Parse(text); err != nil || !isLoopback(origin.Host) {
			return false
		}
	}
	isProxied := slices.ContainsFunc(proxyHeaders, func(name string) bool { return r.Header.Values(name) != nil })
	return !isProxied && isLoopback(r.RemoteAddr) && isLoopback(r.Host)
}

// isLoopback takes a host, with or without a port.
func isLoopback(address string) bool {
	host := (&url.URL{Host: address}).Hostname()
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}
