package roles

import (
	"iter"
	"strings"

	"snakels/parse/internal/check"
	"snakels/parse/syntax"
)

// A Verdict is what the rules say of one reading. Wrong counts are not among its errors.
type Verdict struct {
	Counts           Counts
	Errors, Warnings int
	// Open says that the last line is still being typed, so it went unchecked.
	Open bool
}

// Check holds a reading against the rules.
func (d *Content) Check(n Counts) Verdict {
	c, v := d.Renumbered(n), Verdict{Counts: n}
	v.Errors, v.Warnings = check.Tally(&c)
	if d.MayBeTyping(n) {
		c = d.Renumbered(n.UpTo(n.Sum() - 1))
		if errors, warnings := check.Tally(&c); d.Half || errors+warnings < v.Errors+v.Warnings {
			return Verdict{n, errors, warnings, true}
		}
	}
	if d.Half {
		v.Errors++
	}
	return v
}

// AsDeclared reports whether a case has lines, and they follow its header as far as they go.
func (d *Content) AsDeclared(n Counts) bool {
	return d.Complete && len(d.Pairs) > 0 && n.Sum() == len(d.Pairs) && n == d.Declared.UpTo(len(d.Pairs))
}

// MayBeTyping reports whether a case is so far as declared, and its last line may yet
// become another: it has one number, or its second may be the start of a longer one.
func (d *Content) MayBeTyping(n Counts) bool {
	if !d.AsDeclared(n) {
		return false
	}
	t := d.tokens
	short, last, isLastCase := n != d.Declared, d.Pairs[len(d.Pairs)-1][1], d.End == len(t.Words)
	if d.Half {
		return short || isLastCase && !strings.ContainsAny(t.Text[last.End:], "\r\n")
	}
	most := d.Header[1].Value
	if n[syntax.Relations] > 0 && n[syntax.Walls] == 0 {
		most = n[syntax.Beans]
	}
	atCursor := last.End == len(t.Text) && (short || d.MoreDue) || short && !isLastCase
	return atCursor && 0 < last.Value && last.Value <= most/10 // with one more digit it may still be in range
}

// Finished returns a verdict's counts without a line that is still being typed.
func (d *Content) Finished(v Verdict) Counts {
	if v.Open && (d.Half || v.Counts == d.Declared) {
		return v.Counts.UpTo(v.Counts.Sum() - 1)
	}
	return v.Counts
}

// WrongCounts yields each count that differs from the lines, and whether the case stops
// in that section. The counts after such a section are the same slip, and are left out.
func (d *Content) WrongCounts(v Verdict) iter.Seq2[syntax.Section, bool] {
	return func(yield func(syntax.Section, bool) bool) {
		if d.End-d.Start < 6 && d.Body == d.End {
			return // the header itself is unfinished
		}
		n, unchecked := d.Finished(v), len(d.Pairs)-v.Counts.Sum()
		rest := n.Sum() + unchecked
		for _, s := range Sections {
			rest -= n[s]
			count := d.Header[2+s]
			usable := check.HeaderBounds[2+s].Admit(count)
			if !usable && unchecked > 0 {
				return // from here on the lines belong to no section
			}
			if !usable || n[s] == count.Value {
				continue
			}
			stops := n[s] < count.Value && rest == 0
			if !yield(s, stops) || stops {
				return
			}
		}
	}
}
