package items

import (
	"example.com/snake/internal/engine/mix"
	"example.com/snake/internal/engine/ordered"
)

// Vars are a game's variables. They are immutable, and the zero Vars has none.
// A variable that is 0 is not set.
type Vars struct{ byName ordered.Map[string, variable] }

// A variable keeps the hash of its name, so that a long name is read only once.
type variable struct {
	value    int
	nameHash mix.Hash
}

// NewVars returns the variables with the given values.
func NewVars(values map[string]int) Vars {
	all := make(map[string]variable, len(values))
	for name, value := range values {
		if value != 0 {
			all[name] = variable{value, mix.Hash(0).Text(name)}
		}
	}
	return Vars{ordered.From(all)}
}

// Get returns the value of a variable.
func (v Vars) Get(name string) int {
	found, _ := v.byName.Get(name)
	return found.value
}

// With returns the variables with one of them set to value.
func (v Vars) With(name string, value int) Vars {
	found, isSet := v.byName.Get(name)
	if !isSet {
		found.nameHash = mix.Hash(0).Text(name)
	}
	return Vars{v.byName.Set(name, variable{value, found.nameHash}, value != 0)}
}

// All yields the variables that are set, sorted by name.
func (v Vars) All(yield func(string, int) bool) {
	v.byName.All(func(name string, found variable) bool { return yield(name, found.value) })
}

// Empty reports whether no variable is set.
func (v Vars) Empty() bool { return v.byName.Empty() }

// MixInto returns h with the variables mixed in.
func (v Vars) MixInto(h mix.Hash) mix.Hash {
	for _, found := range v.byName.All {
		h = h.Word(uint64(found.nameHash)).Int(found.value)
	}
	return h
}

// Equal reports whether two games have the same variables.
func (v Vars) Equal(o Vars) bool { return v.byName.Equal(o.byName) }
