package lsp_test

import (
	"context"
	"fmt"
	"strings"

	"snakels/lsp"
)

func ExampleServe() {
	var in, out strings.Builder
	for _, message := range []string{
		`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}`,
		`{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{"textDocument":
			{"uri":"untitled:1","languageId":"snake","version":1,"text":"1"}}}`,
	} {
		fmt.Fprintf(&in, "Content-Length: %d\r\n\r\n%s", len(message), message)
	}
	err := lsp.Serve(context.Background(), strings.NewReader(in.String()), &out, lsp.Options{})
	fmt.Println(err, strings.Contains(out.String(), "T says 1 case, but the file has 0"))
	// Output: <nil> true
}
