package gen

import (
	"math/rand/v2"
	"slices"

	"snakels/internal/level"
	"snakels/internal/testset/mistake"
)

// A draft is a level in the making.
type draft struct {
	level.Level
	rng     *rand.Rand
	taken   map[level.Cell]bool
	nooks   []level.Cell // where the style would like beans
	planned []level.Cell // walls, the most wanted first
}

// Random makes one try at a request. If ok, the level is valid and has the sizes
// asked for. It leans to the answer asked for, but nothing has solved it.
func Random(rng *rand.Rand, r Request) (l level.Level, ok bool) {
	d := draft{rng: rng, taken: map[level.Cell]bool{}}
	reason := d.pickReason(r.Answer)
	r = d.pickSizes(r, reason == keyCycle)
	d.Height, d.Width = r.Height, r.Width
	walls := r.Height * r.Width * r.Density / 100
	d.planWalls(r.Style, walls)
	if !d.placeSnake(r.Length) || !d.placeBeans(r.Beans, r.Loose) || !d.relate(r.Relations, reason == keyCycle) {
		return d.Level, false
	}
	d.Walls = slices.Concat(d.trap(reason), d.planned)[:walls]
	slices.SortFunc(d.Walls, level.RowOrder)
	if r.Loose && len(d.Relations) > 0 {
		d.repeatRelation()
	}
	return d.Level, true
}

// pickReason returns the kind of -1 to aim at, if any.
func (d *draft) pickReason(answer string) string {
	switch {
	case slices.Contains(Reasons, answer):
		return answer
	case answer == Unsolvable, answer == AnyAnswer && d.rng.IntN(8) == 0:
		return pick(d.rng, Reasons)
	}
	return ""
}

// pickSizes picks the numbers that were left to chance: small ones to catch a mistake.
func (d *draft) pickSizes(r Request, cycle bool) Request {
	choose := func(n *int, least, most int) {
		if *n == Any {
			*n = d.between(min(least, most), most)
		}
	}
	leastBeans := min(max(2, r.Relations+1), level.JudgeBeans)
	if r.catches(mistake.ShortBody.Name) || r.catches(mistake.ShortVisited.Name) {
		choose(&r.Length, level.JudgeSnake, level.JudgeSnake)
		if r.MinSteps == 0 { // an empty room in which it can just turn round
			if r.catches("size-swapped") { // which no square shows
				choose(&r.Height, 3, 3)
				choose(&r.Width, 5, 6)
			}
			choose(&r.Height, 4, 4)
			choose(&r.Width, 4, 4)
			choose(&r.Density, 0, 0)
			choose(&r.Beans, max(3, leastBeans), max(3, leastBeans))
			choose(&r.Relations, max(0, r.Beans-1), max(0, r.Beans-1))
		}
	}
	if r.Puzzle { // small, but the longer the answer, the more room and beans it needs
		more := r.MinSteps / 12
		choose(&r.Height, 4+more, 7)
		choose(&r.Width, 4+more, 7)
		choose(&r.Length, 4, 6)
		choose(&r.Beans, max(leastBeans, 2+more), max(leastBeans, 5))
	}
	leastSide, side, length, beans := 6, level.JudgeSide, level.JudgeSnake, level.JudgeBeans
	if len(r.Catch) > 0 && r.MinSteps == 0 {
		leastSide, side, length, beans = 2, 5, 4, 4
	}
	choose(&r.Height, leastSide, side)
	choose(&r.Width, leastSide, side)
	cells := r.Height * r.Width
	// Three or more, since a snake of two shows the tail rule only by reversing, which
	// many solutions forbid whatever their rule.
	choose(&r.Length, 3, max(1, min(length, cells/2, cells-r.Beans)))
	if r.MaxSteps != Any && r.MaxSteps < leastBeans { // a bean takes a step
		choose(&r.Beans, r.MaxSteps, r.MaxSteps)
	}
	choose(&r.Beans, leastBeans, min(max(beans, leastBeans), max(0, cells-r.Length)))
	if cycle {
		choose(&r.Relations, 1, r.Beans)
	} else {
		choose(&r.Relations, 1, max(0, r.Beans-1))
	}
	switch r.Style {
	case maze:
		choose(&r.Density, 35, 45)
	case pockets:
		choose(&r.Density, 15, 30)
	default:
		choose(&r.Density, 0, 25)
	}
	return r
}

func (d *draft) placeSnake(length int) bool {
	for options := d.free(d.cells()); len(d.Snake) < length; {
		if len(options) == 0 {
			return false
		}
		segment := pick(d.rng, options)
		d.Snake, d.taken[segment] = append(d.Snake, segment), true
		options = d.free(d.neighbours(segment))
	}
	return true
}

func (d *draft) placeBeans(count int, oneUnderSnake bool) bool {
	if oneUnderSnake && count > 0 {
		d.Beans = append(d.Beans, pick(d.rng, d.Snake))
	}
	for len(d.Beans) < count {
		options := d.free(d.nooks)
		if len(options) == 0 || d.rng.IntN(2) == 0 {
			options = d.free(d.cells())
		}
		if len(options) == 0 {
			return false
		}
		bean := pick(d.rng, options)
		d.Beans, d.taken[bean] = append(d.Beans, bean), true
	}
	shuffled(d.rng, d.Beans)
	return true
}

// relate gives beans keys from earlier in a random order, so that only the
// first bean's key, if it gets one, closes a cycle.
func (d *draft) relate(count int, cycle bool) bool {
	if count > len(d.Beans) {
		return false
	}
	if count == 0 {
		return true
	}
	order := d.rng.Perm(len(d.Beans))
	lock := func(key, bean int) {
		d.Relations = append(d.Relations, level.Relation{Key: order[key] + 1, Bean: order[bean] + 1})
	}
	if cycle || count == len(d.Beans) {
		for bean := 1; bean < count; bean++ {
			lock(d.rng.IntN(bean), bean)
		}
		lock(d.rng.IntN(count), 0)
	} else {
		for _, i := range d.rng.Perm(len(d.Beans) - 1)[:count] {
			lock(d.rng.IntN(i+1), i+1)
		}
	}
	shuffled(d.rng, d.Relations)
	return true
}

func (d *draft) repeatRelation() {
	d.Relations = shuffled(d.rng, append(d.Relations, pick(d.rng, d.Relations)))
}

// trap returns walls that make a kind of -1 likely. Chance alone seldom does on a large board.
func (d *draft) trap(reason string) (walls []level.Cell) {
	enclose := func(c level.Cell, exits int) {
		around := shuffled(d.rng, d.neighbours(c))
		for _, wall := range around[min(exits, len(around)):] {
			if !slices.Contains(d.Snake, wall) && !slices.Contains(d.Beans, wall) && !slices.Contains(walls, wall) {
				walls = append(walls, wall)
			}
		}
	}
	switch {
	case reason == walledOff && len(d.Beans) > 0:
		enclose(pick(d.rng, d.Beans), 0)
	case reason == lockedOut && len(d.Relations) > 0: // the only way to a key is over its bean
		key, bean := d.Beans[d.Relations[0].Key-1], &d.Beans[d.Relations[0].Bean-1]
		if doors := d.free(d.neighbours(key)); len(doors) > 0 && !slices.Contains(d.Snake, *bean) {
			*bean = pick(d.rng, doors)
			enclose(key, 0)
		}
	case reason == noRoom && len(d.Beans) > 1: // two dead ends
		for _, bean := range d.rng.Perm(len(d.Beans))[:2] {
			enclose(d.Beans[bean], 1)
		}
	}
	d.planned = slices.DeleteFunc(d.planned, func(c level.Cell) bool { return slices.Contains(walls, c) })
	return walls
}

func (d *draft) cells() []level.Cell {
	cells := make([]level.Cell, d.Height*d.Width)
	for i := range cells {
		cells[i] = level.Cell{Row: 1 + i/d.Width, Col: 1 + i%d.Width}
	}
	return cells
}

func (d *draft) neighbours(c level.Cell) (cells []level.Cell) {
	for _, step := range level.Steps {
		if next := level.Moved(c, step); level.OnBoard(d.Level, next) {
			cells = append(cells, next)
		}
	}
	return cells
}

func (d *draft) free(cells []level.Cell) []level.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c level.Cell) bool { return d.taken[c] })
}

func (d *draft) between(least, most int) int { return least + d.rng.IntN(most-least+1) }

func pick[T any](rng *rand.Rand, list []T) T { return list[rng.IntN(len(list))] }

func shuffled[T any](rng *rand.Rand, list []T) []T {
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}
