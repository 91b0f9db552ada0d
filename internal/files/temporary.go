package files

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
)

// temporaries are the files of the writes in progress.
var temporaries = struct {
	sync.Mutex
	open map[*os.File]bool
}{open: map[*os.File]bool{}}

func createTemporary(folder string, mode fs.FileMode) (*os.File, error) {
	temporaries.Lock()
	defer temporaries.Unlock()
	f, err := os.OpenFile(filepath.Join(folder, fmt.Sprintf(".snakels-%x", rand.Uint64())), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil {
		temporaries.open[f] = true
	}
	return f, err
}

func removeTemporary(f *os.File) {
	temporaries.Lock()
	defer temporaries.Unlock()
	f.Close()
	os.Remove(f.Name())
	delete(temporaries.open, f)
}

// Abandon removes the temporary files of the writes in progress, and blocks those
// writes and all later ones. Call it just before exiting.
func Abandon() {
	temporaries.Lock()
	for f := range temporaries.open {
		f.Close()
		os.Remove(f.Name())
	}
}
