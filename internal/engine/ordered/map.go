// Package ordered provides an immutable sorted map.
package ordered

import (
	"cmp"
	"maps"
	"slices"
)

// A Map is an immutable map, sorted by key. The zero Map is empty. It is an AVL
// tree: a change copies one path and shares the rest.
type Map[K cmp.Ordered, V comparable] struct{ root *node[K, V] }

type node[K cmp.Ordered, V comparable] struct {
	key         K
	value       V
	left, right *node[K, V]
	levels      int8
}

// From returns a map with the entries of m. It is quicker than a Set for each.
func From[K cmp.Ordered, V comparable](m map[K]V) Map[K, V] {
	return Map[K, V]{build(m, slices.Sorted(maps.Keys(m)))}
}

func build[K cmp.Ordered, V comparable](m map[K]V, keys []K) *node[K, V] {
	if len(keys) == 0 {
		return nil
	}
	middle := len(keys) / 2
	top := &node[K, V]{key: keys[middle], value: m[keys[middle]]}
	return join(build(m, keys[:middle]), top, build(m, keys[middle+1:]))
}

// Empty reports whether the map has no keys.
func (m Map[K, V]) Empty() bool { return m.root == nil }

// Set returns the map with value at key if in is true, and otherwise without key.
func (m Map[K, V]) Set(key K, value V, in bool) Map[K, V] {
	return Map[K, V]{m.root.set(&node[K, V]{key: key, value: value}, in)}
}

// Get returns the value at key, and whether there is one.
func (m Map[K, V]) Get(key K) (value V, ok bool) {
	for n := m.root; n != nil; {
		switch {
		case key == n.key:
			return n.value, true
		case key < n.key:
			n = n.left
		default:
			n = n.right
		}
	}
	return value, false
}

// First returns the least key. The map must not be empty.
func (m Map[K, V]) First() K { return m.root.first().key }

// All yields the keys and values in order.
func (m Map[K, V]) All(yield func(K, V) bool) { m.root.walk(yield) }

// Equal reports whether two maps have the same keys and values.
func (m Map[K, V]) Equal(o Map[K, V]) bool {
	return m == o || maps.Equal(maps.Collect(m.All), maps.Collect(o.All))
}

func (n *node[K, V]) walk(yield func(K, V) bool) bool {
	return n == nil || n.left.walk(yield) && yield(n.key, n.value) && n.right.walk(yield)
}

func (n *node[K, V]) first() *node[K, V] {
	for n.left != nil {
		n = n.left
	}
	return n
}

func (n *node[K, V]) set(e *node[K, V], in bool) *node[K, V] {
	switch {
	case n == nil && in:
		return join(nil, e, nil)
	case n == nil:
		return nil
	case e.key < n.key:
		return balance(n.left.set(e, in), n, n.right)
	case e.key > n.key:
		return balance(n.left, n, n.right.set(e, in))
	case in:
		return join(n.left, e, n.right)
	case n.right == nil:
		return n.left
	}
	heir := n.right.first()
	return balance(n.left, heir, n.right.set(heir, false))
}

func (n *node[K, V]) height() int8 {
	if n == nil {
		return 0
	}
	return n.levels
}

// join returns a new node with the key and the value of e, between l and r.
func join[K cmp.Ordered, V comparable](l, e, r *node[K, V]) *node[K, V] {
	return &node[K, V]{e.key, e.value, l, r, 1 + max(l.height(), r.height())}
}

// balance is join for subtrees whose heights may differ by two.
func balance[K cmp.Ordered, V comparable](l, e, r *node[K, V]) *node[K, V] {
	switch {
	case l.height() > r.height()+1:
		if mid := l.right; mid.height() > l.left.height() {
			return join(join(l.left, l, mid.left), mid, join(mid.right, e, r))
		}
		return join(l.left, l, join(l.right, e, r))
	case r.height() > l.height()+1:
		if mid := r.left; mid.height() > r.right.height() {
			return join(join(l, e, mid.left), mid, join(mid.right, r, r.right))
		}
		return join(join(l, e, r.left), r, r.right)
	}
	return join(l, e, r)
}
