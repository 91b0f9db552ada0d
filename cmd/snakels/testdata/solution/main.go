// Command solution is the wrong solution of docs/tools.md: it counts steps in a byte.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"

	"snakels/parse"
	"snakels/solve"
)

func main() {
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range parse.Parse(input).Cases {
		result, err := solve.Solve(context.Background(), *c.Level, solve.Options{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Steps % 256)
	}
}
