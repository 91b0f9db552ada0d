package parse

func (k *checker) checkSnake() {
	snake := k.Lines[Snake]
	// A line that count-mismatch finds missing leaves a gap, which is no second mistake.
	missing := k.Count(Snake).Value - len(snake)
	linked := false // whether the segment before is sound, so that this one must touch it
	for i := range snake {
		here := k.place(Snake, i)
		if here == nil {
			linked = false
			continue
		}
		if here.segment != 0 {
			k.clash(SnakeOverlap, Snake, i, Snake, int(here.segment-1), "%s is on the same cell as %s")
			linked = false
			continue
		}
		if gap := k.segmentsApart(i-1, i); linked && gap > 1 {
			if gap-1 <= missing {
				missing -= gap - 1
			} else if k.reportGap(i) {
				linked = false
				continue
			}
		}
		here.segment, linked = int32(i+1), true
	}
}

// reportGap returns whether segment i alone is astray, with its neighbours in
// the list where they belong. The gap after it is then the same mistake.
func (k *checker) reportGap(i int) (astray bool) {
	p, before := k.Lines[Snake][i], k.Lines[Snake][i-1]
	d := k.add(SnakeGap, p.Span(), "%s at %d %d does not touch %s at %d %d",
		k.name(Snake, i), p[0].Value, p[1].Value, k.name(Snake, i-1), before[0].Value, before[1].Value).
		link(before.Span(), k.name(Snake, i-1)+" is here")

	swapped := Cell{p[1].Value, p[0].Value}
	touches := func(j int) bool {
		if j == len(k.Lines[Snake]) {
			return true
		}
		cell, _ := k.Lines[Snake][j].Cell()
		return cell.distance(swapped) == 1
	}
	if k.fits(0, swapped.Row) && k.fits(1, swapped.Col) && touches(i-1) && touches(i+1) {
		d.fix("Swap row and column", setTo(p[0], swapped.Row), setTo(p[1], swapped.Col))
	}
	return k.segmentsApart(i, i+1) > 1 && k.segmentsApart(i-1, i+1) == 2
}

// segmentsApart is the distance between two segments, or 0 if either is unknown.
func (k *checker) segmentsApart(i, j int) int {
	snake := k.Lines[Snake]
	if i < 0 || j >= len(snake) {
		return 0
	}
	a, okA := snake[i].Cell()
	b, okB := snake[j].Cell()
	if !okA || !okB {
		return 0
	}
	return a.distance(b)
}
