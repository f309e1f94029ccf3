package term

import (
	"slices"
	"unicode"
)

// layouts has what the 26 letter keys type in each alphabet, in the same order.
// A terminal sends only the character, so this is the way back to its key.
var layouts = [][]rune{
	[]rune("qwertyuiopasdfghjklzxcvbnm"),
	[]rune("йцукенгшщзфывапролдячсмить"), // Russian
	[]rune("йцукенгшщзфівапролдячсмить"), // Ukrainian
	[]rune("љњертзуиопасдфгхјклѕџцвбнм"), // Serbian and Macedonian
	[]rune(";ςερτυθιοπασδφγηξκλζχψωβνμ"), // Greek
	[]rune("ქწერტყუიოპასდფგჰჯკლზხცვბნმ"), // Georgian

	// Hebrew
	[]rune("/'קראטוןםפשדגכעיחלךזסבהנמצ"),
	// Arabic
	[]rune("ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة"),
	// Persian
	[]rune("ضصثقفغعهخحشسیبلاتنمظطزرذدپ"),
	// Thai
	[]rune("ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท"),
	// Korean
	[]rune("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"),
	// The full-width letters of Chinese and Japanese keyboards
	[]rune("ｑｗｅｒｔｙｕｉｏｐａｓｄｆｇｈｊｋｌｚｘｃｖｂｎｍ"),
}

// latin returns the key that typed char. Layouts share some characters, so the
// one last seen in use is tried first. Punctuation counts only in that one: the
// semicolon is Q in Greek, and must not quit anyone else's game.
func (d *decoder) latin(char rune) Key {
	char = unicode.ToLower(char)
	if !slices.Contains(layouts[d.layout], char) && !unicode.IsPunct(char) {
		if i := slices.IndexFunc(layouts, func(l []rune) bool { return slices.Contains(l, char) }); i >= 0 {
			d.layout = i
		}
	}
	if place := slices.Index(layouts[d.layout], char); place >= 0 {
		return Key(layouts[0][place])
	}
	return Key(char)
}
