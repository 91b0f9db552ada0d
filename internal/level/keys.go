package level

import "slices"

// Keys maps each locked bean to its key, the first if it has several.
func Keys(l Level) map[int]int {
	keys := map[int]int{}
	for _, r := range slices.Backward(l.Relations) {
		keys[r.Bean] = r.Key
	}
	return keys
}
