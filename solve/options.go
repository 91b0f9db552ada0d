package solve

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// The budget of a search whose Options set none.
const (
	DefaultTimeout = 10 * time.Second
	DefaultMemory  = 256 << 20
)

// Options choose the rules and the budget. The zero value is ready to use.
type Options struct {
	Tail   Tail
	Engine Engine
	// Timeout bounds the time of one call. Zero means DefaultTimeout.
	Timeout time.Duration
	// Memory bounds the bytes that one call's search holds. Zero means
	// DefaultMemory.
	Memory int64
	// Shared says that Memory is a share, and that the caller has more for a search that
	// runs out. The search then gives up, and does not try a slower way that needs less.
	Shared bool
	// Progress, if set, is called on the caller's goroutine each time the
	// proven lower bound on the steps rises. It should return quickly.
	Progress func(atLeast int)
}

// withDefaults checks the options and fills in the budget.
func (o Options) withDefaults() (Options, error) {
	switch {
	case o.Tail != TailBlocks && o.Tail != TailFrees:
		return o, fmt.Errorf("unknown tail rule %d", int(o.Tail))
	case o.Engine != EngineFast && o.Engine != EngineBFS:
		return o, fmt.Errorf("unknown engine %d", int(o.Engine))
	case o.Timeout < 0:
		return o, fmt.Errorf("the timeout is negative: %v", o.Timeout)
	case o.Memory < 0:
		return o, fmt.Errorf("the memory budget is negative: %d bytes", o.Memory)
	}
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	o.Memory = cmp.Or(o.Memory, DefaultMemory)
	return o, nil
}

// Tail says whether the head may enter the cell that the tail is leaving.
type Tail int

// The two readings of the tail rule.
const (
	TailBlocks Tail = iota // it may not, as the problem's statement has it
	TailFrees              // it may
)

var tailNames = names{"tail rule", [2]string{"blocks", "frees"}}

// String returns "blocks" or "frees".
func (t Tail) String() string { return tailNames.format(int(t)) }

// MarshalText returns the rule's name.
func (t Tail) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText accepts "blocks" and "frees".
func (t *Tail) UnmarshalText(text []byte) error { return tailNames.unmarshal(text, (*int)(t)) }

// Engine chooses the search. Both are exact.
type Engine int

// The engines.
const (
	EngineFast Engine = iota // the default
	EngineBFS                // the plain breadth-first search, kept as the reference
)

var engineNames = names{"engine", [2]string{"fast", "bfs"}}

// String returns "fast" or "bfs".
func (e Engine) String() string { return engineNames.format(int(e)) }

// MarshalText returns the engine's name.
func (e Engine) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText accepts "fast" and "bfs".
func (e *Engine) UnmarshalText(text []byte) error { return engineNames.unmarshal(text, (*int)(e)) }

// names spells the two values of an option.
type names struct {
	option string
	values [2]string
}

func (n names) format(value int) string {
	if value < 0 || value >= len(n.values) {
		return fmt.Sprintf("%s %d", n.option, value)
	}
	return n.values[value]
}

func (n names) unmarshal(text []byte, value *int) error {
	found := slices.Index(n.values[:], string(text))
	if found < 0 {
		return fmt.Errorf("unknown %s %q: want %s or %s", n.option, text, n.values[0], n.values[1])
	}
	*value = found
	return nil
}
