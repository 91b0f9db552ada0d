package solve

import (
	"fmt"
	"strconv"

	"snakels/internal/level"
	"snakels/internal/text"
)

// plainReason looks for the reasons that need no search. The head of any snake
// moves as a one-cell snake could, so where that one fails, all do.
func (b *board) plainReason() (Reason, bool) {
	if cycles := b.keyCycles(); len(cycles) > 0 {
		return Reason{Code: "key-cycle", Message: cycles[0].Reason(), Beans: cycles[0]}, true
	}
	obeying := b.roam(b.step[:], 0)
	if obeying.eaten == b.all {
		return b.leavesLockBehind()
	}
	if lost := b.all &^ b.roam(b.step[:], b.all).eaten; lost != 0 {
		return b.walledOff(lost), true
	}
	return b.lockedOut(obeying), true
}

// noRoom is the reason when no plain one applies. It blames no bean.
func noRoom() Reason {
	return Reason{Code: "no-room", Message: "the snake has no room to eat every bean"}
}

func (b *board) keyCycles() []level.Cycle {
	var keys [level.MaxBeans + 1]int
	for bean, key := range b.keys {
		if key != 0 {
			keys[bean+1] = key.first() + 1
		}
	}
	return level.KeyCycles(keys[:len(b.beans)+1])
}

// A territory is the part of the board that a one-cell snake can reach.
type territory struct {
	touched []bool // cells that it entered, or stood next to
	eaten   beanSet
	gates   beanSet // beans that it stood next to, but that stayed locked
}

// roam flood-fills the board from the cells that firstSteps lead to, with the given keys
// and those that it finds. The head's own cell counts only once it is entered.
func (b *board) roam(firstSteps []int, keys beanSet) territory {
	t := territory{touched: make([]bool, len(b.tiles))}
	pending := make([]uint16, 0, len(b.tiles))
	touch := func(from int, steps []int) {
		for _, step := range steps {
			if cell := from + step; !t.touched[cell] && b.tiles[cell].key != never {
				t.touched[cell] = true
				pending = append(pending, uint16(cell))
			}
		}
	}
	touch(b.head, firstSteps)
	for len(pending) > 0 && t.eaten != b.all {
		cell := int(pending[len(pending)-1])
		pending = pending[:len(pending)-1]
		tile := b.tiles[cell]
		if !(keys | t.eaten).has(tile.key) {
			t.gates |= tile.bean
			continue
		}
		touch(cell, b.step[:])
		if tile.bean == 0 {
			continue
		}
		t.eaten |= tile.bean
		for gate := range t.gates.each() {
			if b.keys[gate] == tile.bean {
				t.gates &^= 1 << gate
				pending = append(pending, uint16(b.beans[gate]))
			}
		}
	}
	return t
}

func (b *board) walledOff(lost beanSet) Reason {
	reason := Reason{Code: "walled-off", Beans: numbers(lost)}
	for bean := range lost.each() {
		if b.tiles[b.beans[bean]].key == never {
			reason.Beans = append([]int{bean + 1}, numbers(lost&^(1<<bean))...)
			reason.Message = fmt.Sprintf("bean %d is on a wall", bean+1)
			return reason
		}
	}
	switch {
	case b.tiles[b.head].bean == lost:
		reason.Message = fmt.Sprintf("the snake cannot step off %s to eat it", nameBeans(lost))
	case lost.count() == 1:
		reason.Message = nameBeans(lost) + " is walled off"
	default:
		reason.Message = nameBeans(lost) + " are walled off"
	}
	return reason
}

// lockedOut blames a bean that is unlocked but lies behind locked ones. There
// is one, as the keys form no cycle. Best is one behind the very beans it opens.
func (b *board) lockedOut(t territory) Reason {
	target, gates := -1, beanSet(0)
	for bean := range (b.all &^ t.eaten).each() {
		if !t.eaten.has(b.keys[bean]) {
			continue
		}
		around := b.gatesAround(b.beans[bean], t)
		if target < 0 || b.withKeys(around).has(1<<bean) && !b.withKeys(gates).has(1<<target) {
			target, gates = bean, around
		}
	}
	message := fmt.Sprintf("every way to bean %d crosses bean %s, which stay locked", target+1, listBeans(gates, "or"))
	if gates.count() == 1 {
		gate := gates.first()
		key := b.keys[gate].first()
		message = fmt.Sprintf("the only way to bean %d crosses bean %d, which %d unlocks", target+1, gate+1, key+1)
		if key != target {
			message += fmt.Sprintf(", and %d cannot be eaten first", key+1)
		}
	}
	return Reason{Code: "locked-out", Message: message, Beans: append([]int{target + 1}, numbers(gates)...)}
}

// gatesAround returns the locked beans that separate a cell from the territory.
func (b *board) gatesAround(cell int, t territory) beanSet {
	var gates beanSet
	seen := make([]bool, len(b.tiles))
	seen[cell], seen[b.head] = true, true
	for pending := []int{cell}; len(pending) > 0; pending = pending[1:] {
		for _, step := range b.step {
			next := pending[0] + step
			if seen[next] || b.tiles[next].key == never {
				continue
			}
			seen[next] = true
			if t.touched[next] {
				gates |= b.tiles[next].bean
			} else {
				pending = append(pending, next)
			}
		}
	}
	return gates
}

// leavesLockBehind checks a snake that starts on a locked bean. Once it has stepped off, it
// cannot cross that cell again, which may cut it off from other beans.
func (b *board) leavesLockBehind() (Reason, bool) {
	start := b.tiles[b.head]
	if start.key == 0 {
		return Reason{}, false
	}
	for direction := range b.step {
		if b.roam(b.step[direction:direction+1], 0).eaten == b.all {
			return Reason{}, false
		}
	}
	message := fmt.Sprintf("the snake starts on %s, which is locked, and cannot cross back whichever way it leaves", nameBeans(start.bean))
	return Reason{Code: "locked-out", Message: message, Beans: numbers(start.bean)}, true
}

// numbers lists beans as the author counts them, from 1.
func numbers(beans beanSet) []int {
	var list []int
	for bean := range beans.each() {
		list = append(list, bean+1)
	}
	return list
}

// nameBeans gives "bean 1", or "beans 1, 2 and 3".
func nameBeans(beans beanSet) string {
	if beans.count() == 1 {
		return fmt.Sprintf("bean %d", beans.first()+1)
	}
	return "beans " + listBeans(beans, "and")
}

// listBeans gives "1, 2 or 3".
func listBeans(beans beanSet, conjunction string) string {
	var words []string
	for bean := range beans.each() {
		words = append(words, strconv.Itoa(bean+1))
	}
	return text.List(words, conjunction)
}
