package solve_test

import (
	"context"
	"fmt"
	"log"

	"snakels/parse"
	"snakels/solve"
)

// corridor is one row: a bean, a snake of two facing right, and another bean.
func corridor() parse.Level {
	return parse.Level{
		Height: 1, Width: 5,
		Snake: []parse.Cell{{Row: 1, Col: 3}, {Row: 1, Col: 2}},
		Beans: []parse.Cell{{Row: 1, Col: 1}, {Row: 1, Col: 4}},
	}
}

func ExampleSolve() {
	for _, tail := range []solve.Tail{solve.TailBlocks, solve.TailFrees} {
		result, err := solve.Solve(context.Background(), corridor(), solve.Options{Tail: tail})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("tail %v: %s %d %q\n", tail, result.Status, result.Steps, result.Route)
	}
	// Output:
	// tail blocks: unsolvable -1 ""
	// tail frees: solved 4 "RLLL"
}

func ExampleExplain() {
	reason, err := solve.Explain(context.Background(), corridor(), solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reason.Code, reason.Beans)
	fmt.Println(reason.Message)
	// Output:
	// no-room [1]
	// the snake has no room to reach bean 1
}
