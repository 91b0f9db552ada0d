package level

import (
	"fmt"
	"slices"
	"strings"
)

// Keys maps each locked bean to its key, the first if it has several.
func Keys(l Level) map[int]int {
	keys := map[int]int{}
	for _, r := range slices.Backward(l.Relations) {
		keys[r.Bean] = r.Key
	}
	return keys
}

// CanUnlock reports whether a relation would give no second key and close no cycle.
func CanUnlock(keys map[int]int, key, bean int) bool {
	for range MaxBeans { // the other relations may hold a cycle
		if key == bean {
			return false
		}
		key = keys[key]
	}
	return keys[bean] == 0
}

// A Cycle lists beans that each unlock the next, the lowest first.
type Cycle []int

// KeyCycles returns every cycle, by its lowest bean. keys[bean] is a bean's key, or 0
// for none; beans count from 1.
func KeyCycles(keys []int) []Cycle {
	var all []Cycle
	// A bean has one key at most, so a walk from key to key never branches.
	visitedFrom := make([]int, len(keys))
	for root := 1; root < len(keys); root++ {
		bean := root
		for ; bean != 0 && visitedFrom[bean] == 0; bean = keys[bean] {
			visitedFrom[bean] = root
		}
		if bean != 0 && visitedFrom[bean] == root {
			all = append(all, cycleThrough(bean, keys))
		}
	}
	slices.SortFunc(all, func(a, b Cycle) int { return a[0] - b[0] })
	return all
}

func cycleThrough(member int, keys []int) Cycle {
	c := Cycle{member}
	for bean := keys[member]; bean != member; bean = keys[bean] {
		c = append(c, bean)
	}
	slices.Reverse(c)
	lowest := slices.Index(c, slices.Min(c))
	return slices.Concat(c[lowest:], c[:lowest])
}

// Warning is the message of the diagnostic.
func (c Cycle) Warning() string {
	return fmt.Sprintf("the keys form a cycle, %s → %d, so the answer is -1", chain(c...), c[0])
}

// Reason says why the answer is -1.
func (c Cycle) Reason() string {
	if len(c) == 1 {
		return fmt.Sprintf("bean %d is its own key", c[0])
	}
	return fmt.Sprintf("the keys form a cycle: %s → %d", chain(c...), c[0])
}

// chain spells out beans in an order: "2 → 1".
func chain(beans ...int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(beans), "[]"), " ", " → ")
}
