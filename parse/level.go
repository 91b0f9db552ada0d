package parse

// A Cell is a place on the board. Rows and columns count from 1.
type Cell struct{ Row, Col int }

// A Relation says that bean Key unlocks bean Bean. Beans count from 1.
type Relation struct{ Key, Bean int }

// A Level is one case as plain data, in the order of its lines.
type Level struct {
	Height, Width int
	Snake         []Cell // head first
	Beans         []Cell
	Relations     []Relation
	Walls         []Cell
}
