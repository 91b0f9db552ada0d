package parse

import (
	"fmt"
	"slices"
	"strconv"

	"snakels/internal/base/english"
	"snakels/internal/base/keycycle"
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

func (k *checker) checkCycles(locks []lock) {
	keys := make([]int, len(locks))
	for bean, l := range locks {
		keys[bean] = l.key
	}
	relations := k.Lines[Relations]
	for _, cycle := range keycycle.Find(keys) {
		last := 0
		for _, bean := range cycle {
			last = max(last, locks[bean].relation)
		}
		d := k.add(KeyCycle, relations[last].Span(), "%s", cycle.Warning())
		for _, bean := range cycle {
			if l := locks[bean]; l.relation != last {
				d.link(relations[l.relation].Span(), unlocks(l.key, bean))
			}
		}
		k.offerRemoval(d, Relations, last)
	}
}

func unlocks(key, bean int) string { return fmt.Sprintf("%d unlocks %d", key, bean) }
