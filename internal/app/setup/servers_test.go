//go:build !js

package setup

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyAFlagNamesAServer(t *testing.T) {
	p, _ := arenaOf(t, "-players you,mine=http://127.0.0.1:1/?a=b")
	assert.Equal(t, "you,mine", p.Players)
	assert.Equal(t, []string{"easy", "strong"}, Stock().Rivals)
	_, err := p.App.Check(Choice{Players: "mine,mine"})
	assert.NoError(t, err)
	_, err = p.App.Check(Choice{Players: "you,other=http://127.0.0.1:1"})
	assert.ErrorContains(t, err, "unknown player")
	for args, want := range map[string]string{"you,http://a": "needs a name", "you,mine=8000": "want a name and a URL", "you,easy=http://a": "already a player"} {
		_, err := read("-players " + args)
		assert.ErrorContains(t, err, want)
	}
}
