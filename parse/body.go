package parse

import "fmt"

// A body is one way to read the words after a header as pairs.
type body struct {
	pairs  []Pair
	found  findings
	titles []mark
	end    int
	// ownEnd leaves out trailing lines that belong to no case.
	ownEnd int
	cost   int
	// regular says that every line is one pair of numbers.
	regular bool
}

// bodyByPairs takes the words two at a time, as the judge does.
func (r *reader) bodyByPairs(start, end int) body {
	b := body{pairs: make([]Pair, 0, (end-start+1)/2), end: end, ownEnd: end, regular: true}
	for i := start; i < end; i += 2 {
		if i+1 == end {
			b.addShortLine(r, i, true)
			break
		}
		b.pairs = append(b.pairs, Pair(r.words[i:]))
		if r.atLineStart(i + 1) {
			b.cost += costBrokenUp
		} else if !r.atLineStart(i) && r.atLineStart(i-2) {
			b.cost += costHint
		}
	}
	b.regular = b.cost == 0 && r.allValid(start, end)
	r.work += len(b.pairs)
	return b
}

// bodyByLines takes each line as one pair, whatever it holds. Where there are
// more lines than declared, the faulty ones are not counted: a line being typed
// is one mistake, not that and a wrong count.
func (r *reader) bodyByLines(start, end, declared int) body {
	lines := 0
	for i := start; i < end; i = r.lineEnd(i) {
		lines++
	}
	surplus := lines - declared
	b := body{pairs: make([]Pair, 0, lines), end: end, ownEnd: start}
	for i := start; i < end; i = r.lineEnd(i) {
		next := r.lineEnd(i)
		words := next - i
		counted := surplus <= 0 || words == 2 && r.words[i].Valid
		if !counted {
			surplus--
		}
		switch {
		case !counted && !r.words[i].Valid:
			b.titles = append(b.titles, mark{r.span(i, next), title})
			b.cost += costHint
			continue
		case !counted && next == end && 2 < words && words < 6 && r.allValid(i, next):
			b.found = append(b.found, r.headerByLines(i, 6, atEnd).found...) // the next case is being typed
			b.cost += costMistake + 2*costHint
			continue
		case words == 1:
			b.addShortLine(r, i, counted)
		case words == 2:
			b.pairs = append(b.pairs, Pair(r.words[i:]))
		default:
			b.addLongLine(r, i, counted)
		}
		b.ownEnd = next
	}
	r.work += len(b.pairs) + 30*len(b.found)
	return b
}

func (b *body) addShortLine(r *reader, i int, counted bool) {
	word := r.words[i]
	b.cost += costMistake
	if counted {
		b.pairs = append(b.pairs, Pair{word, r.absentAfter(i)})
	}
	if !word.Valid || b.found.full(MissingInput) {
		return
	}
	d := b.found.add(MissingInput, word.Span, "this line has one number, but needs two")
	if !counted {
		d.fix("Remove this line", removal(r.text, word.Span))
	}
}

func (b *body) addLongLine(r *reader, start int, counted bool) {
	end := r.lineEnd(start)
	b.cost += costMistake * ((end - start - 1) / 2)
	if r.allValid(start, end) && !b.found.full(ExtraInput) { // bad-number speaks for an invalid word
		r.reportExtra(&b.found, r.span(start+2, end), fmt.Sprintf("this line has %d numbers, but takes two", end-start))
	}
	if counted {
		// Any of the numbers may be the extra one, so none is trusted.
		b.pairs = append(b.pairs, Pair{{Span: r.words[start].Span}, {Span: r.words[start+1].Span}})
	} else {
		b.cost += 3 * costHint
	}
}
