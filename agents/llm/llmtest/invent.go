package llmtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"hash/fnv"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"ville/agents/words"
)

const dimensions = 64

var (
	quotation = regexp.MustCompile(`"(?:[^"\\\n]|\\.){20,}"`)
	shapeLine = regexp.MustCompile(`(?m)^\{.*$`)
)

// Vector is the embedding that the server gives for text. Texts that share
// words have vectors that are alike.
func Vector(text string) []float32 {
	vector := make([]float32, dimensions)
	vector[0] = 0.1 // no vector is all zero
	for _, term := range words.Of(text) {
		vector[term%dimensions]++
	}
	return vector
}

// node is the part of JSON Schema that Ville uses.
type node struct {
	Type               string
	Enum               []string
	Properties         map[string]*node
	Required           []string
	Items              *node
	MinItems, MaxItems int
	Minimum, Maximum   int
	MaxLength          int
}

type inventor struct {
	random *rand.Rand
	quoted string // the prompt's last quotation
	out    bytes.Buffer
}

// invent is an answer that fits the request's schema.
func invent(req Request) string {
	var root node
	if json.Unmarshal(req.schema, &root) != nil {
		return "{}"
	}
	hash := fnv.New64a()
	hash.Write([]byte(req.Prompt))
	in := inventor{random: rand.New(rand.NewPCG(hash.Sum64(), 0))}
	if all := quotation.FindAllString(shapeLine.ReplaceAllString(req.Prompt, ""), -1); len(all) > 0 {
		in.quoted, _ = strconv.Unquote(all[len(all)-1])
	}
	in.value("", &root)
	return in.out.String()
}

func (in *inventor) value(name string, n *node) {
	switch {
	case len(n.Enum) > 0:
		in.literal(n.Enum[in.random.IntN(len(n.Enum))])
	case n.Type == "object":
		in.list("{}", len(n.Required), func(i int) {
			in.literal(n.Required[i])
			in.out.WriteByte(':')
			in.value(n.Required[i], n.Properties[n.Required[i]])
		})
	case n.Type == "array":
		in.list("[]", in.between(cmp.Or(n.MinItems, 1-min(1, n.MaxItems)), n.MaxItems), func(int) { in.value(name, n.Items) })
	case n.Type == "integer":
		in.literal(in.between(max(1, n.Minimum), n.Maximum))
	case n.Type == "boolean":
		in.literal(in.random.IntN(3) == 0)
	default:
		in.literal(in.text(name, cmp.Or(n.MaxLength, 60)))
	}
}

// text fills about half of the room, as real models do. Speech takes up the
// prompt's last quotation, which is what the resident has in mind to say if
// there is anything, so that news travels.
func (in *inventor) text(name string, room int) string {
	if name == "emoji" {
		return "🙂"
	}
	nouns := strings.Fields("acorns buttons clouds drums embers ferns gravel herons ink jars kites lanterns moss nettles oars pebbles")
	text := "counting"
	if name == "say" {
		room /= 3
	}
	for len(text) < room/2 {
		text += " " + nouns[in.random.IntN(len(nouns))]
	}
	if name == "say" {
		return strings.TrimSpace("C" + text[1:] + ". " + in.quoted)
	}
	return text
}

func (in *inventor) between(low, high int) int { return low + in.random.IntN(max(0, high-low)+1) }

func (in *inventor) list(brackets string, n int, item func(int)) {
	in.out.WriteByte(brackets[0])
	for i := range n {
		if i > 0 {
			in.out.WriteByte(',')
		}
		item(i)
	}
	in.out.WriteByte(brackets[1])
}

func (in *inventor) literal(value any) {
	data, _ := json.Marshal(value)
	in.out.Write(data)
}
