package randlevel

import (
	"math/rand/v2"
	"slices"
)

// Scraps are pieces of text that upset a parser, or an editor's positions.
var Scraps = []string{
	"", "", "\n", "\n", " ", "0", "1", "7", "-", "21", "1 1\n", "2 1\n", "3 3 1 0 0 0\n", "\r", "\r\n", "\t", ",", "(", ";",
	"x", "Case 2\n", "# 3", "/* 4 */", "&nbsp;", "\u00A0", "\u200B", "\uFEFF", "５", "🐍", "\x1A", "99999999999999999999",
}

// Mangle replaces a few short stretches of a text with Scraps.
func Mangle(rng *rand.Rand, text string) string {
	runes := []rune(text)
	for range 1 + rng.IntN(4) {
		start := rng.IntN(len(runes) + 1)
		end := min(start+rng.IntN(5), len(runes))
		runes = slices.Replace(runes, start, end, []rune(Scraps[rng.IntN(len(Scraps))])...)
	}
	return string(runes)
}
