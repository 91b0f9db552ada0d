// Command solution plays the solutions of docs/test-sets.md. The name that it is
// run by says which.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"time"

	"snakels/internal/testkit/contestant"
	"snakels/parse"
	"snakels/solve"
)

var table []byte

func main() {
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	contestant.Patience = 10_000
	name := filepath.Base(os.Args[0])
	for _, c := range parse.Parse(input).Cases {
		if fault := contestant.Faults[name]; fault != nil {
			answers, _ := contestant.Answers([]parse.Level{*c.Level}, fault, solve.TailBlocks)
			fmt.Println(answers[0])
			continue
		}
		switch states := c.Level.Height * c.Level.Width << (2*(len(c.Level.Snake)-1) + len(c.Level.Beans)); name {
		case "slow":
			time.Sleep(time.Duration(states) * time.Microsecond)
		case "hungry":
			table = append(table, slices.Repeat([]byte{1}, max(0, states-len(table)))...)
		}
		result, err := solve.Solve(context.Background(), *c.Level, solve.Options{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Steps)
	}
}
