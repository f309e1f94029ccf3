package ordered

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func keys(m Map[int, int]) (all []int) {
	for key := range m.All {
		all = append(all, key)
	}
	return all
}

func TestMapMatchesTheBuiltIn(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var m, old Map[int, int]
	want, oldWant := map[int]int{}, map[int]int{}
	for i := range 5000 {
		if key := r.IntN(300); r.IntN(3) == 0 {
			m = m.Set(key, 0, false)
			delete(want, key)
		} else {
			m, want[key] = m.Set(key, i, true), i
		}
		if i%100 == 0 {
			require.Equal(t, oldWant, maps.Collect(old.All), "an old map changed")
			require.True(t, slices.IsSorted(keys(m)))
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
	require.True(t, slices.IsSorted(keys(m)))
	require.Equal(t, int8(10), m.root.height())
}

func TestMapStaysBalanced(t *testing.T) {
	var m Map[int, bool]
	for i := range 4096 {
		m = m.Set(i, true, true)
	}
	require.LessOrEqual(t, m.root.height(), int8(13))
	for i := range 4096 - 15 {
		m = m.Set(i, false, false)
	}
	require.LessOrEqual(t, m.root.height(), int8(5))
}
