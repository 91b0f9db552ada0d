package text

import (
	"strconv"
	"strings"
)

// Count gives "1 bean" or "2 beans".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// List gives "a", "a and b" or "a, b and c", with the last joint given.
func List(items []string, joint string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + joint + " " + items[last]
}
