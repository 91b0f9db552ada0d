package parse

import (
	"fmt"
	"slices"
	"strconv"

	"snakels/internal/base/english"
	"snakels/internal/base/keycycle"
	"snakels/internal/base/limit"
)

// A lock is the relation that gave a bean its key. Key 0 means none.
type lock struct {
	key int
	at  Span
}

func (k *checker) checkRelations() {
	// A bean that count-mismatch finds missing may still be named.
	beans := len(k.Lines[Beans])
	if k.trusts(Beans) {
		beans = max(beans, k.Count(Beans).Value)
	}
	k.locks = slices.Grow(k.locks[:0], beans+1)[:beans+1]
	clear(k.locks)
	for i := 0; i < len(k.Lines[Relations]) && !k.found.settled(); i++ {
		k.checkRelation(&k.Lines[Relations][i])
	}
	if len(k.Lines[Relations]) > 0 {
		k.checkCycles()
	}
}

func (k *checker) checkRelation(p *Pair) {
	key, bean, beans := p[0].Value, p[1].Value, len(k.locks)-1
	if !p[0].Valid || !p[1].Valid || p == k.repeat {
		return
	}
	if min(key, bean) < 1 || max(key, bean) > beans {
		if k.found.count(UnknownBean) {
			k.reportUnknown(p, beans)
		}
		return
	}
	var d *Diagnostic
	first := k.locks[bean]
	switch {
	case first.key == 0:
		k.locks[bean] = lock{key, p.Span()}
	case first.key == key && k.found.count(RepeatedRelation):
		d = k.found.add(RepeatedRelation, p.Span(), "%d unlocks %d is listed twice", key, bean)
	case first.key != key && k.found.count(SecondKey):
		d = k.found.add(SecondKey, p.Span(), "bean %d already has a key, bean %d, so bean %d cannot be its key too", bean, first.key, key)
	}
	if d != nil {
		k.offerRemoval(d.link(first.at, unlocks(first.key, bean)), Relations, p.Span())
	}
}

func (k *checker) reportUnknown(p *Pair, beans int) {
	var unknown []string
	at := p.Span()
	for i, n := range p {
		if 1 <= n.Value && n.Value <= beans {
			at = p[1-i].Span
		} else {
			unknown = append(unknown, strconv.Itoa(n.Value))
		}
	}
	why := "the case has " + english.Count(beans, "bean")
	if p[0].Value == 0 || p[1].Value == 0 {
		why += ", counted from 1"
	}
	k.found.add(UnknownBean, at, "there is no bean %s: %s", english.List(slices.Compact(unknown), "or"), why).
		link(k.Count(Beans).Span, "the number of beans is set here")
}

func (k *checker) checkCycles() {
	keys := make([]int, 0, limit.Beans+1)
	for _, l := range k.locks {
		keys = append(keys, l.key)
	}
	for _, cycle := range keycycle.Find(keys) {
		if !k.found.count(KeyCycle) {
			continue
		}
		last := slices.MaxFunc(cycle, func(a, b int) int { return k.locks[a].at.Start - k.locks[b].at.Start })
		d := k.found.add(KeyCycle, k.locks[last].at, "%s", cycle.Warning())
		for _, bean := range cycle {
			if l := k.locks[bean]; bean != last {
				d.link(l.at, unlocks(l.key, bean))
			}
		}
		k.offerRemoval(d, Relations, k.locks[last].at)
	}
}

func unlocks(key, bean int) string { return fmt.Sprintf("%d unlocks %d", key, bean) }
