package ide

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
)

const bookmarkFormat = "%d-%x-%x" // the case's index, its hash, and the sum of all cases' hashes

// Bookmark names case i so that [File.Bookmarked] finds it in a later text.
func (f *File) Bookmark(i int) string {
	hashes, sum := f.caseHashes()
	return fmt.Sprintf(bookmarkFormat, i, hashes[i], sum)
}

// Bookmarked finds a bookmark's case if the file has the same cases as it had then, in
// any order and layout. So it survives a move or a sort, and the undo of one.
func (f *File) Bookmarked(bookmark string) (i int, ok bool) {
	var hash, oldSum uint64
	if _, err := fmt.Sscanf(bookmark, bookmarkFormat, &i, &hash, &oldSum); err != nil {
		return 0, false
	}
	hashes, sum := f.caseHashes()
	if i < 0 || i >= len(hashes) || hashes[i] != hash {
		i = slices.Index(hashes, hash)
	}
	return i, i >= 0 && sum == oldSum
}

// caseHashes hashes the words of each case.
func (f *File) caseHashes() (hashes []uint64, sum uint64) {
	var words []byte
	for i := range f.Cases {
		words = words[:0]
		for word := range strings.FieldsSeq(f.Text[f.Cases[i].Start:f.Cases[i].End]) {
			words = append(append(words, word...), ' ')
		}
		h := fnv.New64a()
		_, _ = h.Write(words) // a hash's Write cannot fail
		hashes, sum = append(hashes, h.Sum64()), sum+h.Sum64()
	}
	return hashes, sum
}
