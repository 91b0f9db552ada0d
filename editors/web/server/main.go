//go:build js

// Server is the language server as snakels.html runs it, in a worker. It trades whole
// JSON-RPC messages with the global object "host", which src/worker.ts defines.
package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log"
	"syscall/js"

	"snakels/lsp"
)

var version string // set by the release tool

// maxQueued is far more messages than ever wait. A call from JavaScript must not block.
const maxQueued = 1 << 16

func main() {
	host := js.Global().Get("host")
	in, toServer := io.Pipe()
	fromServer, out := io.Pipe()
	queue := make(chan string, maxQueued)
	go func() {
		for message := range queue {
			fmt.Fprintf(toServer, "Content-Length: %d\r\n\r\n%s", len(message), message)
		}
	}()
	go func() { log.Fatal(deliver(bufio.NewReader(fromServer), host)) }()

	host.Call("started", map[string]any{
		"send": export(func(message js.Value) any { queue <- message.String(); return nil }),
		"read": export(func(array js.Value) any {
			source := make([]byte, array.Length())
			js.CopyBytesToGo(source, array)
			return read(source)
		}),
		"svg": export(func(text js.Value) any { return svg(text.String()) }),
	})
	log.Fatal(lsp.Serve(context.Background(), in, out, lsp.Options{Version: version}))
}

func export(f func(js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args[0]) })
}

// deliver hands the host each of the server's messages, without its header.
func deliver(frames *bufio.Reader, host js.Value) error {
	for {
		var length int
		if _, err := fmt.Fscanf(frames, "Content-Length: %d\n\n", &length); err != nil { // \n matches \r\n too
			return err
		}
		body := make([]byte, length)
		if _, err := io.ReadFull(frames, body); err != nil {
			return err
		}
		host.Call("receive", string(body))
	}
}
