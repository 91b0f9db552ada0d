package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/internal/whatif"
)

var mappedFiles = []string{
	"internal/testkit/cases/testdata/speed/full.in",
	"internal/testkit/cases/testdata/speed/maze.in",
	"internal/testkit/cases/testdata/speed/adversarial.in",
}

// mapRuns is lower than runs, since solving every changed level takes seconds.
const mapRuns = 3

// compareMaps times `snakels whatif` against `snakels solve` on a file of all the changed levels.
func compareMaps(out io.Writer, snakels, dir string, files []string) error {
	fmt.Fprintln(out, "| Map | File | `solve` on every change | `whatif` | Ratio | Ratio of CPU time |")
	fmt.Fprintln(out, "|---|---|--:|--:|--:|--:|")
	for _, kind := range []struct {
		name string
		bean int
	}{{"Walls", 0}, {"Bean 1", 1}, {"Bean 8", 8}} {
		var total mapRace
		for _, file := range files {
			race, err := raceMap(snakels, dir, file, kind.bean)
			if err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
			fmt.Fprintf(out, "| %s | `%s` | %v |\n", kind.name, filepath.Base(file), race)
			total = mapRace{total.solve + race.solve, total.whatif + race.whatif, total.solveCPU + race.solveCPU, total.whatifCPU + race.whatifCPU}
		}
		fmt.Fprintf(out, "| %s | Together | %v |\n", kind.name, total)
	}
	return nil
}

type mapRace struct{ solve, whatif, solveCPU, whatifCPU time.Duration }

func (r mapRace) String() string {
	return fmt.Sprintf("%s | %s | %.1f× | %.1f×", milliseconds(r.solve), milliseconds(r.whatif),
		r.solve.Seconds()/r.whatif.Seconds(), r.solveCPU.Seconds()/r.whatifCPU.Seconds())
}

func raceMap(snakels, dir, file string, bean int) (mapRace, error) {
	args := []string{"whatif", "--json"}
	if bean > 0 {
		args = append(args, "--bean", strconv.Itoa(bean))
	}
	var mapping, solving series
	if err := mapping.add(file, exec.Command(snakels, args...)); err != nil {
		return mapRace{}, err
	}
	changes := filepath.Join(dir, "changes.in")
	mapped, err := writeChanges(changes, file, mapping.answers, bean)
	for run := 0; run < mapRuns && err == nil; run++ {
		if err = solving.add(changes, exec.Command(snakels, "solve")); err == nil {
			err = mapping.add(file, exec.Command(snakels, args...))
		}
	}
	if err != nil {
		return mapRace{}, err
	}
	if mapped != solving.answers {
		return mapRace{}, fmt.Errorf("%v and solve disagree", args)
	}
	return mapRace{median(solving.times), median(mapping.times), median(solving.cpuTimes), median(mapping.cpuTimes)}, nil
}

// writeChanges makes a level for each cell of a file's maps, and returns the maps' answers.
func writeChanges(path, file, maps string, bean int) (answers string, err error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	levels, err := randlevel.Levels(text)
	if err != nil {
		return "", err
	}
	var entries []struct {
		Cells []struct{ Row, Col, Steps int }
	}
	if err := json.Unmarshal([]byte(maps), &entries); err != nil {
		return "", err
	}
	var changes []level.Level
	var steps []string
	for i, entry := range entries {
		for _, c := range entry.Cells {
			changes = append(changes, whatif.Changed(levels[i], bean, level.Cell{Row: c.Row, Col: c.Col}))
			steps = append(steps, strconv.Itoa(c.Steps))
		}
	}
	return strings.Join(steps, " "), os.WriteFile(path, []byte(format.File(changes...)), 0o600)
}
