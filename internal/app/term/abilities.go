package term

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Abilities are what a terminal can show.
type Abilities struct {
	Colours int  // 0, 8 or 256
	Exact   bool // with 256 colours: it can also show any other
	Unicode bool // it reads UTF-8
	Dumb    bool // it knows no escape sequence, so it can only print lines
}

func detect(getenv func(string) string) Abilities {
	// Containers and Windows often name no locale, and do read UTF-8.
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"), "utf8"))
	a := Abilities{Colours: 256, Unicode: strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8")}

	// A TERM is a family and its variants, like "xterm-16color". One that is not
	// named here is taken for a modern terminal, since nearly all that call
	// themselves plain "xterm" or "screen" are. Package regexp would say this more
	// briefly, but would add 100 KB to the site of a game that has both front-ends.
	family, variants, _ := strings.Cut(strings.ToLower(getenv("TERM")), "-")
	variant := variants[strings.LastIndex(variants, "-")+1:]
	hardware, _ := path.Match("vt[1-5][0-9][0-9]*", family)
	switch {
	case slices.Contains([]string{"dumb", "unknown", "vt50", "vt52"}, family):
		return Abilities{Dumb: true}
	case hardware:
		return Abilities{}
	case variant == "m", variant == "mono", getenv("NO_COLOR") != "":
		a.Colours = 0
	case slices.Contains([]string{"linux", "ansi", "pcansi", "cons25", "cygwin"}, family),
		slices.Contains([]string{"color", "8color", "16color", "88color"}, variant):
		a.Colours = 8
	default:
		a.Exact = slices.Contains([]string{"truecolor", "24bit"}, strings.ToLower(getenv("COLORTERM")))
	}
	return a
}
