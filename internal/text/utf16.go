package text

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's text as UTF-8, and whether its byte order mark said UTF-16, which
// is what Windows PowerShell's > writes.
// UTF-8 stays whole, since its own mark is to be reported and fixed in its place.
func Decode(src []byte) (text string, wasUTF16 bool) {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), src) // it replaces what it cannot decode
	if bytes.HasSuffix(src, decoded) {
		return string(src), false
	}
	return string(decoded), true
}
