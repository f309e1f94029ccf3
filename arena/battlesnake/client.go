package battlesnake

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync"

	"example.com/snake/internal/file/fault"
	"example.com/snake/internal/versus/driver"
	"example.com/snake/internal/versus/snakewire"
)

// maxAnswer is the size of the largest answer that is read, in bytes.
const maxAnswer = 1 << 20

var stockTransport, _ = http.DefaultTransport.(*http.Transport)

// pool is the stock transport with room for a connection for each snake. The stock
// one keeps two for each server, so a third snake would dial anew at every turn.
var pool = sync.OnceValue(func() *http.Transport {
	t := stockTransport.Clone()
	t.MaxIdleConns, t.MaxIdleConnsPerHost = 4*maxGames, maxGames
	return t
})

// client returns the default client, with the pool unless the program has put in a
// transport of its own.
func client() *http.Client {
	c := *http.DefaultClient
	if c.Transport == nil && http.DefaultTransport == stockTransport {
		c.Transport = pool()
	}
	return &c
}

// call sends one request to the server at base, and reads the JSON of its answer.
func call[T any](ctx context.Context, base, method, route string, body []byte, answer *T) error {
	address, err := url.Parse(base)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return snakewire.Invalid(fmt.Errorf("%q is not a URL like http://127.0.0.1:8000", base))
	}
	if route != "" { // GET goes to the URL as it is, with any slash at its end
		address = address.JoinPath(route)
	}
	data, err := fetch(ctx, method, address.String(), body)
	if err == nil && json.Unmarshal(data, answer) != nil {
		err = fmt.Errorf("the answer is not Battlesnake's JSON: %.40q", data)
	}
	if err != nil {
		return fault.From("battlesnake", fmt.Errorf("%s %s: %w", method, address.Redacted(), err))
	}
	return nil
}

func fetch(ctx context.Context, method, address string, body []byte) ([]byte, error) {
	if _, ok := ctx.Deadline(); !ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, driver.WatcherLimit)
		defer cancel()
	}
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := client().Do(request)
	if err != nil {
		return nil, errors.Unwrap(err) // without the URL, which the caller adds
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer+1))
	switch {
	case response.StatusCode != http.StatusOK:
		return nil, fmt.Errorf("status %d: %.200q", response.StatusCode, bytes.TrimSpace(data))
	case len(data) > maxAnswer:
		return nil, fmt.Errorf("the answer is larger than %d MiB", maxAnswer>>20)
	}
	return data, err
}
