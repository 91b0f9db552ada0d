package parse

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakels/internal/english"
)

// A lock is the relation that gave a bean its key. Key 0 means none.
type lock struct{ key, relation int }

func (k *checker) checkRelations() {
	relations := k.Lines[Relations]
	if len(relations) == 0 {
		return
	}
	// A bean that count-mismatch finds missing may still be named.
	beans := len(k.Lines[Beans])
	if declared := k.Count(Beans); headerBounds[2+Beans].admit(declared) {
		beans = max(beans, declared.Value)
	}
	locks := make([]lock, beans+1)
	for i, p := range relations {
		if k.found.full(UnknownBean) {
			break
		}
		if _, ok := p.Cell(); !ok || !k.namesBeans(p, beans) {
			continue
		}
		key, bean := p[0].Value, p[1].Value
		first := locks[bean]
		if first.key == 0 {
			locks[bean] = lock{key, i}
			continue
		}
		var d *Diagnostic
		if first.key == key {
			if k.found.full(RepeatedRelation) {
				continue
			}
			d = k.add(RepeatedRelation, p.Span(), "%d unlocks %d is listed twice", key, bean)
		} else {
			d = k.add(SecondKey, p.Span(), "bean %d already has a key, bean %d, so bean %d cannot be its key too", bean, first.key, key)
		}
		k.offerRemoval(d.link(relations[first.relation].Span(), unlocks(first.key, bean)), Relations, i)
	}
	k.checkCycles(locks)
}

func (k *checker) namesBeans(p Pair, beans int) bool {
	var unknown []string
	at := p.Span()
	for i, n := range p {
		if 1 <= n.Value && n.Value <= beans {
			at = p[1-i].Span
		} else {
			unknown = append(unknown, strconv.Itoa(n.Value))
		}
	}
	if len(unknown) == 0 {
		return true
	}
	why := "the case has " + english.Count(beans, "bean")
	if p[0].Value == 0 || p[1].Value == 0 {
		why += ", counted from 1"
	}
	k.add(UnknownBean, at, "there is no bean %s: %s", english.List(slices.Compact(unknown), "or"), why).
		link(k.Count(Beans).Span, "the number of beans is set here")
	return false
}

// checkCycles is a depth-first search from each bean to its key. A bean has one
// key at most, so the search never branches, and its stack is the walk so far.
func (k *checker) checkCycles(locks []lock) {
	visitedFrom := make([]int, len(locks))
	for root := 1; root < len(locks); root++ {
		bean := root
		for bean != 0 && visitedFrom[bean] == 0 {
			visitedFrom[bean] = root
			bean = locks[bean].key
		}
		if bean != 0 && visitedFrom[bean] == root {
			k.reportCycle(locks, bean)
		}
	}
}

func (k *checker) reportCycle(locks []lock, member int) {
	cycle := []int{member}
	for bean := locks[member].key; bean != member; bean = locks[bean].key {
		cycle = append(cycle, bean)
	}
	slices.Reverse(cycle) // now each unlocks the next
	lowest := slices.Index(cycle, slices.Min(cycle))
	cycle = slices.Concat(cycle[lowest:], cycle[:lowest])

	last := 0
	var spelled strings.Builder
	for _, bean := range cycle {
		last = max(last, locks[bean].relation)
		fmt.Fprintf(&spelled, "%d → ", bean)
	}
	relations := k.Lines[Relations]
	d := k.add(KeyCycle, relations[last].Span(), "the keys form a cycle, %s%d, so the answer is -1", &spelled, cycle[0])
	for _, bean := range cycle {
		if l := locks[bean]; l.relation != last {
			d.link(relations[l.relation].Span(), unlocks(l.key, bean))
		}
	}
	k.offerRemoval(d, Relations, last)
}

func unlocks(key, bean int) string { return fmt.Sprintf("%d unlocks %d", key, bean) }
