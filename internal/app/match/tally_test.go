package match

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheTallyAfterARound(t *testing.T) {
	person := Player{Person: true, Dead: true, Length: 9, Wins: 1}
	for name, c := range map[string]struct {
		view View
		want []int
	}{
		"given up by one still in it": {View{Players: []Player{{Length: 3, Wins: 1}, {Length: 5}}}, []int{1, 0}},
		"to the longest bot":          {View{Out: true, Players: []Player{person, {Length: 3}, {Length: 5, Wins: 2}, {Length: 4}}}, []int{1, 0, 3, 0}},
		"to the first of equals":      {View{Out: true, Players: []Player{{Length: 4}, person, {Length: 4}}}, []int{1, 1, 0}},
		"never to a dead bot":         {View{Out: true, Players: []Player{person, {Length: 3}, {Length: 8, Dead: true}}}, []int{1, 1, 0}},
		"with no one alive":           {View{Out: true, Players: []Player{person, {Dead: true}}}, []int{1, 0}},
	} {
		c.view.Draws = 2
		assert.Equal(t, tally{wins: c.want, draws: 2}, tallyAfter(c.view), name)
	}
	assert.Equal(t, 9, tally{wins: []int{3, 0, 4}, draws: 2}.rounds())
}
