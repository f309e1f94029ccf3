package match

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhoGetsARoundThatIsLeft(t *testing.T) {
	person := Player{Name: "You", Person: true, Dead: true, Length: 9}
	a, b, c := Player{Name: "a", Length: 3}, Player{Name: "b", Length: 5}, Player{Name: "c", Length: 3}
	dead := Player{Name: "dead", Length: 8, Dead: true}
	for name, c := range map[string]struct {
		view View
		want result
	}{
		"given up by one still in it": {View{Players: []Player{a, b}}, result{}},
		"to the longest bot":          {View{Out: true, Players: []Player{person, a, b, c}}, result{true, "b"}},
		"to the first of equals":      {View{Out: true, Players: []Player{a, person, c}}, result{true, "a"}},
		"never to a dead bot":         {View{Out: true, Players: []Player{person, a, dead}}, result{true, "a"}},
		"with no one alive":           {View{Out: true, Players: []Player{person, dead}}, result{}},
	} {
		assert.Equal(t, c.want, forfeit(c.view), name)
	}
}
