package term

import (
	"cmp"
	"regexp"
	"strings"
)

// Abilities are what a terminal can show.
type Abilities struct {
	Colours int  // 0, 8 or 256
	Unicode bool // it reads UTF-8
	Dumb    bool // it knows no escape sequence, so it can only print lines
}

// These are values of TERM. Any other is taken for a modern terminal, since
// nearly all that call themselves plain "xterm" or "screen" are.
var (
	dumb       = regexp.MustCompile(`^(dumb|unknown|vt5[02])(-|$)`)
	hardware   = regexp.MustCompile(`^vt[1-5]\d\d`)
	monochrome = regexp.MustCompile(`-(m|mono)$`)
	fewColours = regexp.MustCompile(`^(linux|ansi|pcansi|cons25|cygwin)(-|$)|-(8|16|88)?color$`)
)

// Detect works out a terminal's abilities from its environment variables.
func Detect(getenv func(string) string) Abilities {
	// Containers and Windows often name no locale, and do read UTF-8.
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"), "utf8"))
	a := Abilities{Colours: 256, Unicode: strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8")}
	switch name := strings.ToLower(getenv("TERM")); {
	case dumb.MatchString(name):
		return Abilities{Dumb: true}
	case hardware.MatchString(name):
		return Abilities{}
	case monochrome.MatchString(name), getenv("NO_COLOR") != "":
		a.Colours = 0
	case fewColours.MatchString(name):
		a.Colours = 8
	}
	return a
}
