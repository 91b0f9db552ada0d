// Package lex splits a text into words, which should be numbers, and marks, which are
// everything else that can be read past: a comma, a comment, a byte order mark.
package lex

import (
	"slices"
	"unsafe"

	"snakels/parse/syntax"
)

// Tokens is a text as words. Later steps name a place by a word's index, and a line by
// its first word. A line with no words does not count.
type Tokens struct {
	Text     string
	Words    []syntax.Number
	BadWords int // words that are not numbers, with those that became part of a mark
	Titles   int // lines that became a Title mark
	// lineEnds[i] is the index after the last word on the line of word i.
	lineEnds []int32
}

// LineEnd returns the word after the last on the line of word i.
func (t *Tokens) LineEnd(i int) int { return int(t.lineEnds[i]) }

// AtLineStart reports whether i is the first word of a line, or the end of the text.
func (t *Tokens) AtLineStart(i int) bool { return i == 0 || t.LineEnd(i-1) == i }

// Lines lists the first words of the lines from start up to end.
func (t *Tokens) Lines(start, end int) (firsts []int) {
	for ; start < end; start = t.LineEnd(start) {
		firsts = append(firsts, start)
	}
	return firsts
}

// Span covers the words from start up to end.
func (t *Tokens) Span(start, end int) syntax.Span {
	return syntax.Span{Start: t.Words[start].Start, End: t.Words[end-1].End}
}

// AllValid reports whether the words from start up to end are numbers.
func (t *Tokens) AllValid(start, end int) bool {
	return t.BadWords == 0 || !slices.ContainsFunc(t.Words[start:end], func(w syntax.Number) bool { return !w.Valid })
}

// Pairs returns the words from start up to end, two at a time. It shares their memory,
// which is most of a file's.
func (t *Tokens) Pairs(start, end int) []syntax.Pair {
	if end-start < 2 {
		return nil
	}
	return unsafe.Slice((*syntax.Pair)(t.Words[start:]), (end-start)/2)
}

// BrokenPairs counts the pairs of words from start up to end that are not a line of their own.
func (t *Tokens) BrokenPairs(start, end int) (n int) {
	for i := start; i < end; i += 2 {
		if t.LineEnd(i) != min(i+2, end) {
			n++
		}
	}
	return n
}

// IsPlain reports whether each line from start up to end is two numbers.
func (t *Tokens) IsPlain(start, end int) bool {
	return (end-start)%2 == 0 && t.BrokenPairs(start, end) == 0 && t.AllValid(start, end)
}

// IsTitle reports whether the line at start is short and starts with a bad word, as
// "Case 2" does. A longer title is a mark.
func (t *Tokens) IsTitle(start int) bool { return !t.Words[start].Valid && t.LineEnd(start)-start <= 2 }

// Slice returns some whole lines as if they were all the words of the text.
func (t *Tokens) Slice(start, end int) *Tokens {
	part := &Tokens{Text: t.Text, Words: t.Words[start:end], BadWords: t.BadWords, lineEnds: slices.Clone(t.lineEnds[start:end])}
	for i := range part.lineEnds {
		part.lineEnds[i] -= int32(start)
	}
	return part
}
