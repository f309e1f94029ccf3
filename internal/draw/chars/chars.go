// Package chars measures and cuts text as a terminal draws it.
package chars

import (
	"cmp"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxAccents = 3        // a taller pile would reach into the rows above
	asEmoji    = '\ufe0f' // asks for the character before it as a picture
	widen      = '\uffff' // no character at all; see [Pair]
)

// All yields each character of text, with its accents, and the columns that it takes:
// 1 or 2. Control codes, and those that reorder text, become question marks. Skin
// tones and joiners are dropped, as terminals do not agree on them.
func All(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for rest := text; rest != ""; {
			base, size := utf8.DecodeRuneInString(rest)
			char, width := rest[:size], 1
			if !unicode.IsGraphic(base) || base == utf8.RuneError || isAccent(base) {
				char = "?"
			} else if base > unicode.MaxASCII && (isWide(base) || isFlagHalf(base)) {
				width = 2
			}
			rest = rest[size:]
			for offset, next := range rest {
				endsFlag := offset == 0 && isFlagHalf(base) && isFlagHalf(next)
				if !isAccent(next) && !isDropped(next) && !endsFlag {
					break
				}
				if !isDropped(next) && utf8.RuneCountInString(char) <= maxAccents {
					char += string(next)
				}
				if next == asEmoji || next == widen {
					width = 2
				}
				rest = rest[utf8.RuneLen(next):]
			}
			if !yield(char, width) {
				return
			}
		}
	}
}

func isFlagHalf(r rune) bool { return 0x1f1e6 <= r && r <= 0x1f1ff }

func isDropped(r rune) bool {
	isSkinTone := 0x1f3fb <= r && r <= 0x1f3ff
	return isSkinTone || r == widen || unicode.Is(unicode.Join_Control, r)
}

// isAccent reports a character that has no column of its own. The vowels and
// last consonants of a Korean syllable are such, when it is spelt out.
func isAccent(r rune) bool {
	return r >= 0x300 && (unicode.In(r, unicode.Mn, unicode.Me) || 0x1160 <= r && r <= 0x11ff)
}

// IsPlain reports text in which every rune is surely one column wide: Latin,
// Greek or Cyrillic, or a line or a block.
func IsPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return isAccent(r) || r >= 0x530 && (r < '─' || r > '▟') })
}

// Width returns the number of columns that text takes.
func Width(text string) (total int) {
	for _, width := range All(text) {
		total += width
	}
	return total
}

// Clip returns as much of text as fits in the given number of columns.
func Clip(text string, room int) string {
	var kept strings.Builder
	for char, width := range All(text) {
		room -= width
		if room < 0 {
			break
		}
		kept.WriteString(char)
	}
	return kept.String()
}

// Pair returns the start of text, made to fill two columns. A character that is not plain
// has both to itself, so the columns after stay in line whichever width the terminal gives it.
func Pair(text string) string {
	if first := cmp.Or(Clip(text, 1), Clip(text, 2)); !IsPlain(first) {
		return first + string(widen)
	}
	return Clip(Clip(text, 2)+"  ", 2)
}

// ASCII drops accents, and puts a question mark for any other character that is not ASCII.
func ASCII(text string) string {
	var kept []byte
	for char := range All(text) {
		if char[0] >= utf8.RuneSelf {
			char = "?"
		}
		kept = append(kept, char[0])
	}
	return string(kept)
}
