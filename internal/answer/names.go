package answer

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"snakels/internal/detect"
	"snakels/internal/files"
)

// A convention names an answer file after its input: the pattern's middle group
// gives way to one of the words.
type convention struct {
	input *regexp.Regexp
	words []string
}

// numbered is what may follow the word "input": .3, 7.txt, _3a or .txt.
const numbered = `[._-]?\d+[a-z]?(?:\.txt)?|\.txt`

// sampleOverride names a sample as a Kattis package prints it or hands it out. Any
// other name for its answers would break the package.
var sampleOverride = pattern(`(.*\.)(in)(\.statement|\.download)`)

// conventions are in the order in which they are tried.
var conventions = []convention{
	{sampleOverride, []string{"ans"}},                                                 // 1.in.statement, 1.ans.statement
	{pattern(`(.*\.)(inp)()`), []string{"out", "ans"}},                                // SNAKE.INP, SNAKE.OUT
	{pattern(`(|.*[^a-z])(input)(|` + numbered + `)`), []string{"output", "answer"}},  // input7.txt, output7.txt
	{pattern(`(|.*[^a-z])(in)(` + numbered + `)`), []string{"out", "ans"}},            // snake.in.3, snake.out.3
	{pattern(`(.*\.\d+)()()`), []string{".a"}},                                        // example.01, example.01.a
	{pattern(`(.*\.txt|\d+)()()`), []string{""}},                                      // in/01.txt, out/01.txt
	{pattern(`(.*?)()(?:\.[^.]*)?()`), []string{".ans", ".a", ".out", ".sol", ".ok"}}, // 1.in, 1.ans
	{pattern(`(.*)()()`), []string{".ans", ".out"}},                                   // 1.in, 1.in.out
}

// answerFolders says which folder beside a folder of inputs holds their answers.
var answerFolders = map[string]string{"in": "out", "input": "output", "inputs": "outputs"}

func pattern(groups string) *regexp.Regexp { return regexp.MustCompile(`(?is)^` + groups + `$`) }

// A name is a path that an input's answer file may have.
type name struct {
	path  string
	style style
}

// A style is what the names of a test set's answer files have in common.
type style struct {
	folder     string // "" for the input's own
	convention int
	word       string
}

// The styles of a package's test: of the file that its judge needs, and of any other.
var required, further = style{convention: -1, word: ".ans"}, style{convention: -1}

// names lists the paths that an input's answer file may have, the likeliest first.
func names(input string) []name {
	needed := detect.PlaceOf(input).Answer()
	if needed == "" {
		return usualNames(input)
	}
	all := []name{{needed, required}}
	for _, n := range usualNames(input) {
		all = append(all, name{n.path, further})
	}
	return all
}

func usualNames(input string) (all []name) {
	own, base := filepath.Split(input)
	for _, folder := range append(foldersBeside(own), "") {
		prefix := own
		if folder != "" {
			prefix = filepath.Join(own, "..", folder) + string(filepath.Separator)
		}
		for i, c := range conventions {
			groups := c.input.FindStringSubmatch(base)
			if groups == nil || c.input != sampleOverride && sampleOverride.MatchString(base) {
				continue
			}
			for _, word := range spellings(c.words, groups[2]) {
				if word != "" || folder != "" { // the input's own name serves only in another folder
					all = append(all, name{prefix + groups[1] + word + groups[3], style{folder, i, word}})
				}
			}
		}
	}
	return all
}

func foldersBeside(folder string) []string {
	absolute, _ := filepath.Abs(folder) // without it there are none
	own := filepath.Base(absolute)
	beside, ok := answerFolders[strings.ToLower(own)]
	if !ok {
		return nil
	}
	return slices.DeleteFunc(spellings([]string{beside}, own), func(name string) bool { return !files.IsFolder(filepath.Join(folder, "..", name)) })
}

// spellings returns words as out, OUT and Out, and first as the model is spelled.
func spellings(words []string, model string) []string {
	title := func(word string) string {
		first := min(1, len(word))
		return strings.ToUpper(word[:first]) + strings.ToLower(word[first:])
	}
	var like, others []string
	for _, spell := range []func(string) string{strings.ToLower, strings.ToUpper, title} {
		list := &others
		if spell(model) == model {
			list = &like
		}
		for _, word := range words {
			if spelled := spell(word); !slices.Contains(like, spelled) && !slices.Contains(others, spelled) {
				*list = append(*list, spelled)
			}
		}
	}
	return append(like, others...)
}

// NamedAsInput reports whether a file's name says that it is some problem's input.
func NamedAsInput(path string) bool {
	return strings.EqualFold(filepath.Ext(path), ".in") || slices.ContainsFunc(conventions, func(c convention) bool {
		groups := c.input.FindStringSubmatch(filepath.Base(path))
		return groups != nil && groups[2] != ""
	})
}

// Globs returns patterns for an editor's file watcher that cover every answer file.
func Globs() []string {
	anyOf := func(words ...string) string { return "{" + strings.Join(spellings(words, ""), ",") + "}" }
	return []string{"**/*." + anyOf("a", "sol", "ok"), "**/*" + anyOf("ans", "out") + "*", "**/" + anyOf("out", "output", "outputs") + "/*"}
}
