package savefile

import (
	"encoding/json"
	"fmt"
	"iter"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/file/strictjson"
)

// List returns the JSON for a list whose elements cannot fail to marshal. It is
// never null. A file's struct keeps its lists as raw JSON, so that [Each] can
// refuse a long one before it takes up memory.
func List[E any](list []E) json.RawMessage {
	data, _ := json.Marshal(append([]E{}, list...))
	return data
}

// Each calls use for each struct in a list of at most limit. A list that is
// absent has none.
func Each[E any](list json.RawMessage, field string, limit int, use func(E) error) error {
	if list == nil {
		return nil
	}
	return strictjson.DecodeList(list, field, limit, func(data json.RawMessage) error {
		var element E
		if err := strictjson.Decode(data, &element); err != nil {
			return err
		}
		return use(element)
	})
}

// ParseWalls undoes [WallRows].
func ParseWalls[P ~struct{ X, Y int }](rows json.RawMessage) (walls []P, err error) {
	y := 0
	err = strictjson.DecodeList(rows, "walls", grid.MaxSide, func(data json.RawMessage) error {
		row, err := strictjson.DecodeString(data)
		if len(row) > grid.MaxSide {
			return fmt.Errorf("the row is longer than %d cells", grid.MaxSide)
		}
		for x, glyph := range row {
			if glyph == '#' {
				walls = append(walls, P{x, y})
			} else if glyph != '.' {
				return fmt.Errorf("%q is neither '#' nor '.'", glyph)
			}
		}
		y++
		return err
	})
	return walls, err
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

// WallRows is DrawWalls as JSON.
func WallRows[P ~struct{ X, Y int }](walls iter.Seq[P]) json.RawMessage {
	return List(DrawWalls(walls))
}

// MarkCells is NewMarks as JSON.
func MarkCells(marks iter.Seq2[grid.Point, string]) json.RawMessage {
	m := NewMarks(marks)
	if len(m) == 0 {
		return nil
	}
	data, _ := json.Marshal(m)
	return data
}

// ParseMarks is Marks.Kinds from JSON.
func ParseMarks(data json.RawMessage, b *grid.Board) (map[int]string, error) {
	if data == nil {
		return nil, nil
	}
	kinds := make(map[int]string)
	return kinds, strictjson.DecodeStrings(data, "marks", func(escaped, cells string) error { return addKind(kinds, b, escaped, cells) })
}
