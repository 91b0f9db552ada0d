package solve

import (
	"math/big"
	"slices"

	"snakels/internal/level"
)

// Routes are counted on what the search leaves behind, once it has tried every move that
// ranks no higher than the answer. By the proof in standin.go each shortest route is then
// a path through its nodes, along moves that made a child or were parked. No such move
// gains a step, or the path would end at a goal nearer than the answer.
//
// But not every such path is a route, as a snake may be blocked where its stand-in was not.
// So the paths are walked again, a step at a time, with real bodies. Two snakes on a node
// are merged if they differ only in segments that no path meets before they have moved on.

// A routeGraph has a layer of edges for each step. Its paths are the shortest routes.
type routeGraph [][]edge

// An edge is a step onto a cell, between snakes that are numbered within their layers.
type edge struct {
	from, to int32
	row, col uint8
}

func (e edge) cell() level.Cell { return level.Cell{Row: int(e.row), Col: int(e.col)} }

// A waypoint is a node on a path to a goal.
type waypoint struct {
	cell  int32
	again int32    // the next step at which a path is on this cell, or impossible
	next  [4]int32 // by direction: 1 + the place in the next layer, or 0
}

// waypoints finishes a search that has found a goal, and follows its moves back from
// all the goals. It returns a layer for each step, and the start's before them; and for each
// cell the first step at which a path is on it.
func (s *search) waypoints() (layers [][]waypoint, again []int32) {
	steps := s.node(s.goal).steps
	var nodes []nodeID
	for s.goal != 0 {
		nodes, s.goal = append(nodes, s.goal), 0
		s.runThrough(int(steps))
	}
	if !s.budget.reserve(allocated(4*int(s.last+1) + 4*len(s.tiles) + sliceBytes*int(steps+1))) {
		return nil, nil
	}
	places := make([]int32, s.last+1) // by node, from 1
	again = slices.Repeat([]int32{impossible}, len(s.tiles))
	layers = make([][]waypoint, steps+1)
	layer := make([]waypoint, len(nodes))
	for step := steps; step >= 0 && s.budget.spend(len(nodes)) && s.budget.reserve(64*len(nodes)); step-- {
		var earlier []waypoint
		count := len(nodes)
		link := func(from nodeID, direction, to int) {
			if from == 0 || s.node(from).steps != step-1 {
				return
			}
			if places[from] == 0 {
				nodes, earlier = append(nodes, from), append(earlier, waypoint{})
				places[from] = int32(len(earlier))
			}
			earlier[places[from]-1].next[direction] = int32(to + 1)
		}
		for i := range count {
			n := s.node(nodes[i])
			layer[i].cell, layer[i].again = int32(n.cell), again[n.cell]
			link(n.parent, int(n.shape&3^1), i)
			for m := n.parked; m != 0; m = *s.link(m) {
				link(m.from(), m.direction(), i)
			}
		}
		for _, w := range layer {
			again[w.cell] = step
		}
		layers[step], layer, nodes = layer, earlier, nodes[count:]
	}
	return layers, again
}

// routeGraph is for a search that has found a goal. Check budget.err afterwards.
func (s *search) routeGraph() routeGraph {
	layers, again := s.waypoints()
	if s.budget.err != nil {
		return nil
	}
	type snake struct {
		body  shape // marked: the segments that can matter
		place int32 // of its waypoint
	}
	var graph routeGraph
	snakes, next := []snake{{body: s.shape.marked(s.blocking)}}, []snake(nil)
	numbers, widest := map[snake]int32{}, 0
	var edges []edge
	again[s.head] = layers[0][0].again
	for step := 1; step < len(layers); step++ {
		for _, w := range layers[step] {
			again[w.cell] = w.again
		}
		for i, from := range snakes {
			for direction, place := range layers[step-1][from.place].next {
				if place == 0 {
					continue
				}
				cell := layers[step][place-1].cell
				body, legal := s.trimmed(int(cell), from.body.after(direction), from.body.segments()+1, again, step)
				if !legal {
					continue
				}
				to := snake{body, place - 1}
				number, met := numbers[to]
				if !met {
					number = int32(len(next))
					numbers[to], next = number, append(next, to)
				}
				at := s.place(int(cell))
				edges = append(edges, edge{int32(i), number, uint8(at.Row), uint8(at.Col)})
			}
			if !s.budget.spend(4) || !s.budget.reserve(snakeBytes*max(len(next)-widest, 0)) {
				return nil
			}
			widest = max(widest, len(next))
		}
		if !s.budget.reserve(allocated(12*len(edges) + 2*sliceBytes)) {
			return nil
		}
		graph = append(graph, slices.Clone(edges))
		snakes, next, edges = next, snakes[:0], edges[:0]
		clear(numbers)
	}
	return graph
}

// snakeBytes is what a snake of the widest layer costs, in a map, in lists and in counting.
const snakeBytes = 500

// trimmed takes so many segments of a body that has just made a step. It reports whether
// the step was legal, and cuts the body after the last segment that a path could still hit.
func (b *board) trimmed(head int, body shape, segments int, again []int32, step int) (_ shape, legal bool) {
	keep := 0
	for i, cell, rest := 1, head, body; i <= segments; i, rest = i+1, rest>>2 {
		if cell += b.step[rest&3]; cell == head {
			return 0, false
		}
		// When the head steps there, this is segment i + again - step - 1.
		if i+int(again[cell])-step-1 <= b.blocking {
			keep = i
		}
	}
	return body.marked(keep), true
}

// count counts the routes that do not enter a cell. It returns "" if the budget runs out.
func (g routeGraph) count(avoided level.Cell, budget *budget) Count {
	ways, next := []big.Int{*big.NewInt(1)}, []big.Int(nil)
	for _, edges := range g {
		if !budget.spend(len(edges) / 2) {
			return ""
		}
		next = next[:0]
		for _, e := range edges {
			if int(e.to) == len(next) { // snakes are numbered in the order met
				next = slices.Grow(next, 1)[:e.to+1] // reuses the numbers of two layers ago
				next[e.to].SetUint64(0)
			}
			if e.cell() != avoided {
				next[e.to].Add(&next[e.to], &ways[e.from])
			}
		}
		ways, next = next, ways
	}
	var total big.Int
	for i := range ways {
		total.Add(&total, &ways[i])
	}
	return Count(total.String())
}
