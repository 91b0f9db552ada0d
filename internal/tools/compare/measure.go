package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// runs is how often snakels runs before the baseline, and again after it, so
// that a machine whose speed drifts treats both alike.
const runs = 10

type programs struct{ baseline, snakels string }

// A series is the runs of one program on one file.
type series struct {
	times   []time.Duration
	peak    int64 // bytes
	answers string
}

func (s *series) add(file string, command *exec.Cmd) error {
	input, err := os.Open(file)
	if err != nil {
		return err
	}
	defer input.Close()
	command.Stdin, command.Stderr = input, os.Stderr
	start := time.Now()
	output, err := command.Output()
	if err != nil {
		return fmt.Errorf("%v: %w", command, err)
	}
	s.times = append(s.times, time.Since(start))
	s.peak = max(s.peak, peakMemory(command.ProcessState))
	s.answers = strings.Join(strings.Fields(string(output)), " ")
	return nil
}

// race returns the cells of a file's row. snakels goes first: it checks the
// file, which the baseline trusts.
func (p programs) race(file string) (string, error) {
	var baseline, allCores, oneCore series
	for run := range 2 * runs {
		if run == runs {
			if err := baseline.add(file, exec.Command(p.baseline)); err != nil {
				return "", err
			}
		}
		if err := allCores.add(file, exec.Command(p.snakels, "solve")); err != nil {
			return "", err
		}
		single := exec.Command(p.snakels, "solve")
		single.Env = append(os.Environ(), "GOMAXPROCS=1")
		if err := oneCore.add(file, single); err != nil {
			return "", err
		}
	}
	return row(baseline, allCores, oneCore)
}

func row(baseline, allCores, oneCore series) (string, error) {
	slow := median(baseline.times)
	cells := []string{fmt.Sprintf("%.1f s", slow.Seconds())}
	for _, s := range []series{allCores, oneCore} {
		if s.answers != baseline.answers {
			return "", fmt.Errorf("snakels answers %q, but the baseline %q", s.answers, baseline.answers)
		}
		fast := median(s.times)
		cells = append(cells, milliseconds(fast), fmt.Sprintf("%d×", slow/fast))
	}
	cells = append(cells, megabytes(max(allCores.peak, oneCore.peak)), megabytes(baseline.peak))
	return strings.Join(cells, " | "), nil
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func megabytes(bytes int64) string {
	if bytes == 0 {
		return "unknown"
	}
	return fmt.Sprintf("%.0f MB", float64(bytes)/(1<<20))
}
