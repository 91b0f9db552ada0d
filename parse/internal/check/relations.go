package check

import (
	"slices"

	"snakels/internal/level"
	"snakels/parse/syntax"
)

// Beans is how many beans a relation may name. One that K counts and the lines lack is
// among them, since the wrong count is reported already.
func (c *Case) Beans() int {
	if c.HasCount(syntax.Beans) {
		return max(len(c.Lines[syntax.Beans]), c.Count(syntax.Beans).Value)
	}
	return len(c.Lines[syntax.Beans])
}

func (k *checker) checkRelations() {
	relations, beans := k.Lines[syntax.Relations], k.Beans()
	if len(relations) == 0 {
		return
	}
	// By bean, from 1: its key or 0, and the relation that gives it that key.
	keys, locks := make([]int, beans+1), make([]Line, beans+1)
	for i := 0; i < len(relations) && !k.done(); i++ {
		l, p := Line{syntax.Relations, i}, &relations[i]
		switch key, bean := p[0].Value, p[1].Value; {
		case !p[0].Valid || !p[1].Valid || p == k.repeat:
		case min(key, bean) < 1 || max(key, bean) > beans:
			k.report(Fault{Code: syntax.UnknownBean, At: l})
		case keys[bean] == 0:
			keys[bean], locks[bean] = key, l
		case keys[bean] == key:
			k.clash(syntax.RepeatedRelation, l, locks[bean])
		default:
			k.clash(syntax.SecondKey, l, locks[bean])
		}
	}
	for _, cycle := range level.KeyCycles(keys) {
		var lines []Line
		for _, bean := range cycle {
			lines = append(lines, locks[bean])
		}
		last := slices.MaxFunc(lines, func(a, b Line) int { return a.Index - b.Index })
		k.report(Fault{Code: syntax.KeyCycle, At: last, Cycle: lines})
	}
}
