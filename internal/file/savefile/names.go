package savefile

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/engine/label"
)

// A Name is what a rule calls something, such as itself or a cause of death.
type Name string

// escaped makes any name fit for JSON, which would replace bytes that are not
// UTF-8. It writes those, and the percent sign, as %XX.
func (n Name) escaped() string {
	var b strings.Builder
	for i, r := range n {
		if r == '%' || r == utf8.RuneError && !strings.HasPrefix(string(n[i:]), string(r)) {
			fmt.Fprintf(&b, "%%%02X", n[i])
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// MarshalText implements [encoding.TextMarshaler].
func (n Name) MarshalText() ([]byte, error) { return []byte(n.escaped()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (n *Name) UnmarshalText(text []byte) error {
	name, err := url.PathUnescape(string(text))
	if err != nil {
		return fmt.Errorf("the name %.40q has a %% without two hexadecimal digits", text)
	}
	*n = Name(name)
	return nil
}

// Names returns a list of names as a file holds it. It is never nil.
func Names(list []string) []Name {
	names := []Name{}
	for _, name := range list {
		names = append(names, Name(name))
	}
	return names
}

// A MissingCurveError is why a file does not load if its own speed curve was not passed in.
type MissingCurveError struct{}

func (MissingCurveError) Error() string {
	return "the game has a custom speed curve: pass it with WithSpeed"
}

// A MissingRuleError is why a file does not load if its rule was not passed in.
type MissingRuleError struct{ Name string }

func (e MissingRuleError) Error() string {
	return fmt.Sprintf("the game needs the rule %.80q: pass it with WithRules", e.Name)
}

// LookUpRules returns the known rules that have the given names, in their order.
func LookUpRules[R any](names []Name, known []R, nameOf func(R) string) (rules []R, err error) {
	byName := make(map[Name]R)
	for _, rule := range known {
		byName[Name(nameOf(rule))] = rule
	}
	for _, name := range names {
		rule, ok := byName[name]
		if !ok {
			return nil, MissingRuleError{string(name)}
		}
		rules = append(rules, rule)
	}
	return rules, nil
}

// Food is a food, as a file holds it.
type Food struct {
	At        Point `json:"at"`
	Kind      Name  `json:"kind,omitempty"`
	ExpiresAt int   `json:"expiresAt,omitempty"`
}

// FoodList lists food. Each spells out its kind, so the list may be too large
// for a file. That is found out here, before the file is built.
func FoodList(food iter.Seq2[grid.Point, items.Food]) ([]Food, error) {
	list, size := []Food{}, 0
	for at, f := range food {
		list = append(list, Food{Point(at), Name(f.Kind), f.ExpiresAt})
		size += len(f.Kind)
	}
	if size >= MaxSize {
		return nil, errTooLarge
	}
	return list, nil
}

// VarValues returns the variables as a file holds them. It is never nil.
func VarValues(vars items.Vars) map[string]int {
	values := make(map[string]int)
	for name, value := range vars.All {
		values[Name(name).escaped()] = value
	}
	return values
}

// ParseVars undoes [VarValues].
func ParseVars(values map[string]int) (items.Vars, error) {
	vars := make(map[string]int, len(values))
	for escaped, value := range values {
		var name Name
		if err := name.UnmarshalText([]byte(escaped)); err != nil {
			return items.Vars{}, err
		}
		// Two spellings of one name would load in map order.
		if want := name.escaped(); want != escaped {
			return items.Vars{}, fmt.Errorf("the variable %.40q must be written %.40q", escaped, want)
		}
		vars[string(name)] = value
	}
	return items.NewVars(vars), nil
}

// Marks has the cells of each kind of mark, like {"ice": "1,2 3,4"}.
type Marks map[string]string

// NewMarks returns marks as a file holds them.
func NewMarks(marks iter.Seq2[grid.Point, string]) Marks {
	lists := make(map[label.Label][]byte)
	var kinds label.Cache
	for p, text := range marks {
		kind := kinds.Of(text)
		lists[kind] = fmt.Appendf(lists[kind], " %d,%d", p.X, p.Y)
	}
	m := make(Marks)
	for kind, list := range lists {
		m[Name(kind.String()).escaped()] = strings.TrimSpace(string(list))
	}
	return m
}

// Kinds undoes [NewMarks]. It returns the kinds by the key of the cell.
func (m Marks) Kinds(b *grid.Board) (map[int]string, error) {
	kinds := make(map[int]string)
	for _, escaped := range slices.Sorted(maps.Keys(m)) {
		if err := addKind(kinds, b, escaped, m[escaped]); err != nil {
			return nil, fmt.Errorf(`"marks": %.40q: %w`, escaped, err)
		}
	}
	return kinds, nil
}

func addKind(kinds map[int]string, b *grid.Board, escaped, cells string) error {
	var kind Name
	if err := kind.UnmarshalText([]byte(escaped)); err != nil {
		return err
	}
	if kind == "" || strings.TrimSpace(cells) == "" {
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
		kinds[key] = string(kind)
	}
	return nil
}
