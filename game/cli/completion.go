package cli

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"ville/assets"
	"ville/game/scenario"
	"ville/save"
)

// shells holds a script for each shell. They know no command or flag: at each
// Tab they pass the line to --line, which reads the parser's own model.
//
//go:embed shells
var shells embed.FS

type completionCommand struct {
	Shell string  `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
	Line  *string `hidden:"" help:"Complete this command line."`
}

// paths says which names the shell should add from the file system.
type paths string

const (
	noPaths paths = "none"
	files   paths = "files"
	folders paths = "folders"
)

// candidate is a word that could come next.
type candidate struct{ word, help string }

// Run prints a script or, for --line, the kind of paths and then a word and its help on each line.
func (c *completionCommand) Run(a *app, k *kong.Context) error {
	if c.Line == nil {
		script, err := shells.ReadFile("shells/ville." + c.Shell)
		if err == nil {
			_, err = a.stdout.Write(script)
		}
		return err
	}
	words := splitLine(*c.Line)
	typed := words[len(words)-1]
	p := position{node: k.Model.Node, store: a.store}
	for i := 1; i < len(words)-1; i++ {
		p.pass(words[i])
	}
	if name, value, ok := strings.Cut(typed, "="); ok && p.awaited == nil && p.flag(name) != nil {
		p.awaited, typed = p.flag(name), value
	}
	candidates, kind := p.next(typed)
	lines := []string{string(kind)}
	for _, c := range candidates {
		if strings.HasPrefix(c.word, typed) {
			lines = append(lines, c.word+"\t"+c.help)
		}
	}
	_, err := fmt.Fprintln(a.stdout, plain(strings.Join(lines, "\n")))
	return err
}

// splitLine undoes a shell's quoting and expands nothing. The last word, which
// may be empty or have an open quote, is the one being typed.
func splitLine(line string) []string {
	var words []string
	var word []rune
	var quote rune
	var escaped, begun bool
	for _, r := range line {
		switch {
		case escaped:
			word, escaped = append(word, r), false
		case r == '\\' && quote != '\'':
			escaped = true
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		case quote == 0 && unicode.IsSpace(r):
			if begun {
				words, word, begun = append(words, string(word)), nil, false
			}
			continue
		default:
			word = append(word, r)
		}
		begun = true
	}
	return append(words, string(word))
}

// position is a place in the grammar, part of the way through a command line.
type position struct {
	node      *kong.Node
	arguments int        // how many of the node's have been given
	awaited   *kong.Flag // the flag whose value comes next
	store     *save.Store
}

// pass moves past one whole word.
func (p *position) pass(word string) {
	name, value, joined := strings.Cut(word, "=")
	child := slices.IndexFunc(p.node.Children, func(n *kong.Node) bool { return n.Name == word })
	switch flag := p.flag(name); {
	case p.awaited != nil:
		if p.awaited.Name == "data-dir" {
			p.store = save.NewStore(expandPath(word))
		}
		p.awaited = nil
	case flag != nil && !flag.IsBool():
		if p.awaited = flag; joined {
			p.pass(value)
		}
	case child >= 0:
		p.node = p.node.Children[child]
	case !strings.HasPrefix(word, "-"):
		p.arguments++
	}
}

func expandPath(word string) string {
	if word = os.ExpandEnv(word); strings.HasPrefix(word, "~") {
		return kong.ExpandPath(word)
	}
	return word
}

// flags are those allowed here, with those of a command that need not be named.
func (p *position) flags() []*kong.Flag {
	node := p.node
	if node.DefaultCmd != nil {
		node = node.DefaultCmd
	}
	return slices.Concat(node.AllFlags(true)...)
}

func (p *position) flag(word string) *kong.Flag {
	for _, f := range p.flags() {
		if word == "--"+f.Name {
			return f
		}
	}
	return nil
}

func (p *position) next(typed string) (candidates []candidate, kind paths) {
	switch {
	case p.awaited != nil:
		return p.values(p.awaited.Value), flagPaths(p.awaited)
	case strings.HasPrefix(typed, "-"):
		for _, f := range p.flags() {
			candidates = append(candidates, candidate{"--" + f.Name, f.Help})
		}
	case p.arguments < len(p.node.Positional):
		argument := p.node.Positional[p.arguments]
		return p.values(argument), argumentPaths(argument)
	default:
		for _, child := range p.node.Children {
			if !child.Hidden {
				candidates = append(candidates, candidate{child.Name, child.Help})
			}
		}
	}
	return candidates, noPaths
}

// values are the known values of a flag or an argument.
func (p *position) values(v *kong.Value) (candidates []candidate) {
	words := v.EnumSlice()
	switch v.Name {
	case "slot", "from", "a", "b":
		saves, _ := p.store.List() // a prompt is no place for an error
		for _, s := range saves {
			candidates = append(candidates, candidate{s.Name, s.GameTime})
		}
	case "scenario":
		words = scenario.Builtin()
	case "language":
		words, _ = fs.Glob(assets.Locales(), "*.toml")
	}
	for _, word := range words {
		if word != "" {
			candidates = append(candidates, candidate{word: strings.TrimSuffix(word, ".toml")})
		}
	}
	return candidates
}

func flagPaths(f *kong.Flag) paths {
	switch {
	case strings.Contains(f.PlaceHolder, "FILE"):
		return files
	case strings.Contains(f.PlaceHolder, "DIR") || strings.Contains(f.Help, "folder"):
		return folders
	}
	return noPaths
}

func argumentPaths(v *kong.Value) paths {
	switch {
	case v.Name == "file" || v.Name == "path":
		return files
	case strings.Contains(v.Help, "folder"):
		return folders
	}
	return noPaths
}
