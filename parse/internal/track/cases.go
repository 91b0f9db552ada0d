package track

import (
	"slices"

	"snakels/parse/internal/layout"
	"snakels/parse/internal/recovery"
)

// headerWords is the fewest words that make any line a header.
const headerWords = 5

// A builder gathers the lines of the new text into cases.
type builder struct {
	*edit
	out  layout.Layout
	open *draft // the case that the next line may join, or nil
	// wanted is how many more cases the author's T asks for.
	wanted int
}

// A draft is a case whose lines are yet to be divided among the sections.
type draft struct {
	layout.Bounds
	old  *layout.Case // nil for a new case
	body []line
}

// follow returns the layout after the edit. It fails where nothing is left to follow.
func (e *edit) follow() (layout.Layout, bool) {
	old, ok := e.oldLines()
	if !ok {
		return layout.Layout{}, false
	}
	lines := e.newLines(old)
	if !slices.ContainsFunc(lines, func(l line) bool { return l.role >= header }) {
		return layout.Layout{}, false
	}
	b := &builder{edit: e, out: layout.Layout{Cases: make([]layout.Case, 0, len(e.old.Cases)+1)}}
	pending := false // whether the author gave T
	for len(lines) > 0 {
		l, used := lines[0], 1
		switch l.role {
		case wholeCase:
			b.close()
			b.out.Cases = append(b.out.Cases, l.of.Moved(l.Start-l.of.Start))
		case count:
			b.out.Count = l.Range
			if t := e.now.Words[l.Start].Value; e.old.CountPending || t != e.old.T(e.old.Tokens).Value {
				pending, b.wanted = true, t-len(e.old.Cases)
			}
		case stray:
			b.addStray(l)
		case header, data:
			if b.open == nil || b.open.old != l.of {
				b.begin(l.Start, l.of)
			}
			b.open.add(l, l.role == header)
		default:
			if b.out.Count.Len() == 0 && b.open == nil && len(b.out.Cases) == 0 {
				return layout.Layout{}, false // this may be T, or a title, or a header
			}
			for used < len(lines) && lines[used].role <= replaced {
				used++
			}
			b.addNew(lines[:used], lines[used:])
		}
		lines = lines[used:]
	}
	b.close()
	b.out.CountPending = pending && b.out.T(e.now).Value != len(b.out.Cases)
	return b.out, true
}

// addNew decides a run of lines that have no role, given the lines below it.
func (b *builder) addNew(run, below []line) {
	// next is the old case that goes on below the run with its header gone or cut, if any.
	var next *layout.Case
	inside, kept := false, 0
	if len(below) > 0 && below[0].role >= header && below[0].role != wholeCase {
		for i := 0; i < len(below) && below[i].role == header && below[i].of == below[0].of; i++ {
			kept += below[i].Len()
		}
		inside = b.open != nil && b.open.old == below[0].of
		if kept == 0 || !inside && kept+run[len(run)-1].End-run[0].Start == 6 {
			next = below[0].of
		}
	}
	isReplaced := slices.ContainsFunc(run, func(l line) bool { return l.role == replaced })
	for i, l := range run {
		inHeader := b.open != nil && len(b.open.body) == 0 && (b.open.Body-b.open.Start+l.Len() <= 6 || inside && kept > 0)
		atEnd := !inside && !b.open.isShort(b.edit) // of a case that needs no more lines
		starts := b.open == nil || l.Len() >= headerWords || next != nil && !inside || atEnd && (l.Len() > 2 || b.wanted > 0)
		if starts = starts && !inHeader; isReplaced || len(run)-i > 1 && (i == 0 || starts && next == nil) {
			block, whole := recovery.Block(b.now, layout.Range{Start: l.Start, End: run[len(run)-1].End})
			if isReplaced || whole || starts && next == nil && !inside {
				b.close()
				b.out.Cases, b.out.Strays = append(b.out.Cases, block.Cases...), append(b.out.Strays, block.Strays...)
				b.wanted -= len(block.Cases)
				return
			}
		}
		switch {
		case atEnd && !inHeader && b.now.IsTitle(l.Start):
			b.addStray(l)
		case starts:
			b.begin(l.Start, next)
			b.open.add(l, true)
			inside = next != nil
			b.wanted--
		default:
			b.open.add(l, inHeader)
		}
	}
}

func (b *builder) addStray(l line) {
	b.close()
	b.out.Strays = append(b.out.Strays, l.Start)
}

func (b *builder) begin(start int, old *layout.Case) {
	b.close()
	b.open = &draft{Bounds: layout.Bounds{Start: start, Body: start, End: start, Gap: 6}, old: old}
}

func (b *builder) close() {
	if b.open != nil {
		b.out.Cases, b.open = append(b.out.Cases, b.settle(b.open)), nil
	}
}

func (d *draft) add(l line, inHeader bool) {
	if d.End = l.End; inHeader && len(d.body) == 0 {
		d.Body = l.End
	} else {
		d.body = append(d.body, l)
	}
}

// isShort reports whether there is a case, and it has fewer lines than its header counts.
func (d *draft) isShort(e *edit) bool {
	if d == nil {
		return false
	}
	declared, complete := layout.Declared(d.Header(e.now))
	return complete && len(d.body) < declared.Sum()
}
