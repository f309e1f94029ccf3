package ordered

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestMapMatchesTheBuiltIn(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var m, old Map[int, int]
	want, oldWant := map[int]int{}, map[int]int{}
	for i := range 5000 {
		if key := r.IntN(300); r.IntN(3) == 0 {
			m = m.Delete(key)
			delete(want, key)
		} else {
			m, want[key] = m.Put(key, i), i
		}
		if i%100 == 0 {
			require.Equal(t, oldWant, maps.Collect(old.All), "an old map changed")
			require.True(t, slices.IsSortedFunc(m.entries(), func(a, b entry[int, int]) int { return a.key - b.key }))
			old, oldWant = m, maps.Clone(want)
		}
	}
}

func TestFromMakesABalancedMap(t *testing.T) {
	want := map[int]int{}
	for i := range 1000 {
		want[i*7%1009] = i
	}
	m := From(want)
	require.Equal(t, want, maps.Collect(m.All))
	require.True(t, slices.IsSortedFunc(m.entries(), func(a, b entry[int, int]) int { return a.key - b.key }))
	require.Equal(t, int8(10), m.root.height())
}

func TestMapStaysBalanced(t *testing.T) {
	var m Map[int, bool]
	for i := range 4096 {
		m = m.Put(i, true)
	}
	require.LessOrEqual(t, m.root.height(), int8(13))
	for i := range 4096 - 15 {
		m = m.Delete(i)
	}
	require.LessOrEqual(t, m.root.height(), int8(5))
}
