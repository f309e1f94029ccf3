package savefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/engine/label"
	"example.com/snake/internal/file/strictjson"
)

// This file has the parts of a game that rules give names to. Every name is
// escaped by [strictjson.Escape].

// A MissingRuleError is why a file does not load if its rule was not passed in.
type MissingRuleError struct{ Name string }

func (e MissingRuleError) Error() string {
	return fmt.Sprintf("the game needs the rule %.80q: pass it with WithRules", e.Name)
}

// FindRules returns those of the known rules that a list names, in its order.
func FindRules[R any](names json.RawMessage, known []R, nameOf func(R) string) (rules []R, err error) {
	byName := make(map[string]R)
	for _, rule := range known {
		byName[strictjson.Escape(nameOf(rule))] = rule
	}
	// One more than are known must be a repeat, which the caller refuses by name.
	err = strictjson.DecodeList(names, "rules", len(known)+1, func(data json.RawMessage) error {
		name, err := strictjson.DecodeString(data)
		rule, ok := byName[name]
		if err == nil && !ok {
			return MissingRuleError{name}
		}
		rules = append(rules, rule)
		return err
	})
	return rules, err
}

// Food is an element of the list that [FoodList] writes.
type Food struct {
	At        Point  `json:"at"`
	Kind      string `json:"kind,omitempty"`
	ExpiresAt int    `json:"expiresAt,omitempty"`
}

// FoodList returns the JSON for a list of food. Each spells out its kind, so the
// list may be too large for a file. That is found out before the list is built.
func FoodList(food iter.Seq2[grid.Point, items.Food]) (json.RawMessage, error) {
	room, sizes := MaxSize, make(map[label.Label]int)
	var kinds label.Cache
	for _, f := range food {
		kind := kinds.Of(f.Kind)
		if sizes[kind] == 0 {
			quoted, _ := json.Marshal(strictjson.Escape(f.Kind)) // A string cannot fail.
			sizes[kind] = len(quoted)
		}
		room -= sizes[kind]
		if room < 0 {
			return nil, errTooLarge
		}
	}
	var list []Food
	for at, f := range food {
		list = append(list, Food{Point(at), strictjson.Escape(f.Kind), f.ExpiresAt})
	}
	return List(list), nil
}

// VarValues returns the variables as a file holds them. It is never nil.
func VarValues(vars items.Vars) map[string]int {
	values := make(map[string]int)
	for name, value := range vars.All {
		values[strictjson.Escape(name)] = value
	}
	return values
}

// ParseVars undoes [VarValues].
func ParseVars(values map[string]int) (items.Vars, error) {
	vars := make(map[string]int, len(values))
	for escaped, value := range values {
		name, err := strictjson.Unescape(escaped)
		if err != nil {
			return items.Vars{}, err
		}
		// Two spellings of one name would load in map order.
		if strictjson.Escape(name) != escaped {
			return items.Vars{}, fmt.Errorf("the variable %.40q must be written %.40q", escaped, strictjson.Escape(name))
		}
		if value != 0 {
			vars[name] = value
		}
	}
	return items.NewVars(vars), nil
}

// MarkCells lists the cells of each kind of mark, like {"ice": "1,2 3,4"}. It
// returns nil if there are no marks.
func MarkCells(marks iter.Seq2[grid.Point, string]) json.RawMessage {
	lists := make(map[label.Label][]byte)
	var kinds label.Cache
	for p, text := range marks {
		kind := kinds.Of(text)
		lists[kind] = fmt.Appendf(lists[kind], " %d,%d", p.X, p.Y)
	}
	if len(lists) == 0 {
		return nil
	}
	cells := make(map[string]string, len(lists))
	for kind, list := range lists {
		cells[strictjson.Escape(kind.String())] = string(bytes.TrimSpace(list))
	}
	data, _ := json.Marshal(cells) // A map of strings cannot fail.
	return data
}

// ParseMarks undoes [MarkCells]. It returns the kinds by the key of the cell.
func ParseMarks(data json.RawMessage, b *grid.Board) (map[int]string, error) {
	if data == nil {
		return nil, nil
	}
	kinds := make(map[int]string)
	return kinds, strictjson.DecodeStrings(data, "marks", func(escaped, cells string) error {
		kind, err := strictjson.Unescape(escaped)
		if err != nil {
			return err
		} else if kind == "" || strings.TrimSpace(cells) == "" {
			return errors.New("a mark needs a kind and a cell")
		}
		for cell := range strings.FieldsSeq(cells) {
			var p Point
			if err := p.UnmarshalText([]byte(cell)); err != nil {
				return err
			}
			if err := b.CheckOnBoard(grid.Point(p)); err != nil {
				return err
			}
			key := grid.Point(p).Key()
			if kinds[key] != "" {
				return fmt.Errorf("(%d,%d) has two marks", p.X, p.Y)
			}
			kinds[key] = kind
		}
		return nil
	})
}
