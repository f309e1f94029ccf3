package setup

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"example.com/snake/internal/app/levels"
)

// writeList answers -list.
func (f *Flags) writeList(w io.Writer) {
	a := f.App
	out := tabwriter.NewWriter(w, 14, 0, 1, ' ', 0)
	defer out.Flush()
	item := func(name, text string) {
		fmt.Fprintln(out, strings.TrimRight("  "+name+"\t"+text, "\t "))
	}
	fmt.Fprintln(out, "Levels:")
	for _, l := range a.Levels {
		item(l.Name, a.describe(l))
	}
	if a.Campaign {
		return
	}
	fmt.Fprintln(out, "Modes:")
	for _, m := range a.Modes {
		if m.On {
			m.Help = strings.TrimSpace(m.Help + " (on unless -mode is given)")
		}
		item(m.Rule.Name, m.Help)
	}
	fmt.Fprintf(out, "Bots:\n  %s\n", strings.Join(a.Bots, ", "))
	if f.arena {
		fmt.Fprintf(out, "Players:\n  %s\nRulesets:\n", strings.Join(a.playerNames(), ", "))
		for _, r := range a.Rulesets {
			item(r.Name, r.Help)
		}
	}
}

// describe sums up a level in a line, as the app would play it.
func (a *App) describe(l levels.Level) string {
	if a.Campaign {
		return l.Title()
	}
	g := l.Start
	traits := []string{fmt.Sprintf("%dx%d", g.Board().Width(), g.Board().Height())}
	if g.Board().Wraps() {
		traits = append(traits, "wraps")
	}
	if g.WinOnClear() {
		traits = append(traits, "eat every apple")
	}
	if g.Goal() > 0 {
		traits = append(traits, fmt.Sprint("score ", g.Goal()))
	}
	return strings.Join(append(traits, g.Rules()...), ", ")
}
