// Package effort carries a count of the solver's work out to the project's own
// tools. Unlike time, the count is the same on every run and every machine.
package effort

import "context"

type key struct{}

// Into returns a context under which searches add their work to total. They
// must not run concurrently.
func Into(ctx context.Context, total *int) context.Context {
	return context.WithValue(ctx, key{}, total)
}

// Report adds to the context's total, if it has one.
func Report(ctx context.Context, work int) {
	if total, ok := ctx.Value(key{}).(*int); ok {
		*total += work
	}
}
