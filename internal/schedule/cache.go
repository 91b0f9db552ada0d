package schedule

import (
	"snakels/internal/level"
	"snakels/solve"
)

// A key is all that a result depends on. It holds the level itself, not a hash, so
// two levels can never share an answer by accident.
type key struct {
	Config
	level string
}

// keyOf packs each number of a level into one byte, which our limits allow.
func keyOf(l *level.Level, config Config) key {
	packed := make([]byte, 0, 8+2*(len(l.Snake)+len(l.Beans)+len(l.Relations)+len(l.Walls)))
	packed = append(packed, byte(l.Height), byte(l.Width))
	for _, cells := range [3][]level.Cell{l.Snake, l.Beans, l.Walls} {
		for _, c := range cells {
			packed = append(packed, byte(c.Row), byte(c.Col))
		}
		packed = append(packed, 0)
	}
	for _, r := range l.Relations {
		packed = append(packed, byte(r.Key), byte(r.Bean))
	}
	return key{config, string(packed)}
}

// cacheBytes is what a cache may hold.
const cacheBytes = 4 << 20

// A cache keeps the results of cases that are no longer in any text. When it is full, it starts afresh.
type cache struct {
	results map[key]solve.Result
	bytes   int
}

func (c *cache) put(k key, result solve.Result) {
	const overhead = 400
	if c.results == nil || c.bytes > cacheBytes {
		*c = cache{results: map[key]solve.Result{}}
	}
	c.results[k] = result
	c.bytes += overhead + len(k.level) + len(result.Route) + len(result.Reason.Message)
}
