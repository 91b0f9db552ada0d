package solve

import (
	"sync"
	"unsafe"
)

const pageLength = 1024

// A paged array grows without copying and hands its pages on to the next
// search, so solving on every keystroke leaves next to no garbage.
type paged[T any] struct {
	pool  *sync.Pool
	pages []*[pageLength]T
}

var nodePages, chainPages sync.Pool

func (p *paged[T]) at(i int32) *T {
	return &p.pages[uint32(i)/pageLength][uint32(i)%pageLength]
}

// pageBytes includes the page's places in the list and in the pool, as they grow.
func (p *paged[T]) pageBytes() int { return int(unsafe.Sizeof(*p.pages[0])) + 96 }

// grow makes room for length items, if the budget allows. New items hold junk.
func (p *paged[T]) grow(length int, budget *budget) bool {
	for len(p.pages)*pageLength < length {
		if !budget.spend(pageLength/16) || !budget.reserve(p.pageBytes()) {
			return false
		}
		page, _ := p.pool.Get().(*[pageLength]T)
		if page == nil {
			page = new([pageLength]T)
		}
		p.pages = append(p.pages, page)
	}
	return true
}

// release may be called more than once.
func (p *paged[T]) release(budget *budget) {
	for _, page := range p.pages {
		budget.memory += int64(p.pageBytes())
		p.pool.Put(page)
	}
	p.pages = nil
}
