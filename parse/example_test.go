package parse_test

import (
	"fmt"

	"snakels/parse"
)

func ExampleParse() {
	file := parse.Parse([]byte("2\n1 3 1 1 0 0\n1 1\n1 3\n1 3 1 1 0 0\n1 1\n3 1\n"))
	fmt.Printf("%+v\n", *file.Cases[0].Level)
	for _, d := range file.Diagnostics {
		fmt.Printf("case %d: %s: %s\n", d.Case, d.Code, d.Message)
	}
	// Output:
	// {Height:1 Width:3 Snake:[{Row:1 Col:1}] Beans:[{Row:1 Col:3}] Relations:[] Walls:[]}
	// case 2: out-of-range: bean 1 is in row 3, but the board has 1 row
}

func ExampleApply() {
	file := parse.Parse([]byte("2\n1 3 1 0 0 0\n1 1\n"))
	fix := file.Diagnostics[0].Fixes[0]
	fmt.Println(fix.Title)
	fmt.Print(parse.Apply(file.Text, fix.Edits))
	// Output:
	// Set T to 1
	// 1
	// 1 3 1 0 0 0
	// 1 1
}
