package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"example.com/snake"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The clock in a synctest bubble is a fake, so the sleeps take no time.
func TestAGameFromKeysToPictures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		session, err := play.New(func() (snake.Game, error) {
			return snake.New(snake.WithSize(8, 8), snake.WithSpeed(snake.Constant(100*time.Millisecond)))
		})
		require.NoError(t, err)
		handler := newHandler(session)
		frame := func(query string) (p picture) {
			w := httptest.NewRecorder()
			handler.ServeHTTP(w, httptest.NewRequest("POST", "/frame?"+query, nil))
			require.NoError(t, json.Unmarshal(w.Body.Bytes(), &p))
			return p
		}

		assert.Contains(t, frame("key=KeyX").Status, "to start")
		p := frame("key=ArrowUp&key=KeyA")
		for range 40 {
			time.Sleep(25 * time.Millisecond)
			p = frame("")
		}
		assert.Contains(t, p.Status, "Game over")
		assert.Equal(t, play.Piece{X: 0, Y: 3, Facing: snake.Left, Head: true}, p.Snake[len(p.Snake)-1])
		assert.Contains(t, frame("key=KeyU").Status, "Paused")
		assert.Equal(t, []play.Piece{{X: 4, Y: 4, Facing: snake.Right, Head: true}}, frame("key=KeyR").Snake)

		w, r := httptest.NewRecorder(), httptest.NewRequest("POST", "/frame?key=KeyR", nil)
		r.Header.Set("Sec-Fetch-Site", "cross-site")
		handler.ServeHTTP(w, r)
		assert.Equal(t, http.StatusForbidden, w.Code)
	})
}
