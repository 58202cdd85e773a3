package towns

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/assets/sprite"
	"ville/game/internal/reference"
	"ville/game/scenario"
	"ville/maps/town"
	"ville/maps/userfile"
)

// The embedding model that the reference uses, and the size of its vectors.
const (
	referenceModel = "text-embedding-ada-002"
	referenceSize  = 1536
)

// Import is a simulation of the reference implementation, to be converted.
type Import struct {
	Simulation *reference.Simulation
	Name       string           // of its folder
	Assets     reference.Folder // its maze, with matrix/ and perhaps visuals/
	// EmbedModel made its vectors. Empty is the reference's own, if their size fits.
	EmbedModel string
	// Looks are by name. Anyone without one gets a look chosen from their name.
	Looks map[string]sprite.Look
	// Note is told of whatever could not be carried over as it was.
	Note func(format string, args ...any)
}

// Folder converts the simulation.
func (im Import) Folder() (Folder, error) {
	s := im.Simulation
	var anchors []town.Point
	homes := map[string]string{}
	for _, p := range s.Personas {
		if homes[p.Name] = reference.Address(p.LivingArea); p.At != nil {
			anchors = append(anchors, *p.At)
		}
	}
	f, err := convertMap(im.Assets, anchors, homes, im.Note)
	if err != nil {
		return nil, err
	}
	start := s.Now.Add((clock.Step - s.Now.OfDay()%clock.Step) % clock.Step)
	errs := []error{f.putTOML(scenario.HeadFile, im.head(start))}
	for _, p := range s.Personas {
		resident := sheetOf(p)
		if look, ok := im.Looks[p.Name]; ok {
			resident.Look = &look
		}
		errs = append(errs, f.putResident(resident))
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	// A past needs the places and the jobs that reading the personas settles.
	sc, err := f.Open(im.Name)
	if err != nil {
		return nil, fmt.Errorf("the simulation does not convert into a town that plays:\n%w", err)
	}
	return f, errors.Join(im.putPasts(f, sc), im.putVectors(f))
}

// Looks gives the look of each resident of the Ville, by name. The reference's
// own sprites are not ours to use, so its agents borrow their namesakes'.
func Looks() (map[string]sprite.Look, error) {
	sc, err := scenario.Open(scenario.Source{})
	if err != nil {
		return nil, err
	}
	looks := map[string]sprite.Look{}
	for _, m := range sc.Cast {
		looks[string(m.Persona.Name)] = m.Look
	}
	return looks, nil
}

func (im Import) head(start clock.Time) head {
	first := im.Simulation.Personas[0]
	within := func(n, low, high int) int {
		if n == 0 {
			return 0
		}
		return max(low, min(high, n))
	}
	h := head{
		Version: scenario.Version, Title: fmt.Sprintf("%.80s", filepath.Base(im.Name)), Start: start.String(),
		Description: fmt.Sprintf("Imported from the reference implementation at step %d.", im.Simulation.Step),
		Settings:    &settings{within(first.Sight, 1, 32), within(first.Attention, 1, 100), within(first.ReflectAt, 10, 100000)},
	}
	// Others are said to wonder about the election, so the news is found by whose it is.
	if im.whose(hosting) != "" {
		h.Topics = append(h.Topics, topic{"party", "party", "Did you know that there is a party?"})
	}
	if name := im.whose(standing); name != "" {
		h.Topics = append(h.Topics, topic{"candidacy", name + " mayor", "Do you know who is running for mayor?"})
	}
	return h
}

// whose names the first persona whose present concerns match.
func (im Import) whose(news *regexp.Regexp) string {
	for _, p := range im.Simulation.Personas {
		if news.MatchString(p.Currently) {
			return p.Name
		}
	}
	return ""
}

var (
	hosting  = regexp.MustCompile(`\b(?:having|hosting|throwing|planning) [^.]{0,60}\bparty\b`)
	standing = regexp.MustCompile(`\b(?:is|planning on) running for (?:\w+ )?mayor\b`)
)

var doubledHalf = regexp.MustCompile(`(\d[ap]m)[ap]m\b`) // as in "7amam"

// sheetOf leaves the routine, the job, the ties and the first memories to be
// derived from the paragraph, as for any resident who has little else.
func sheetOf(p *reference.Persona) *sheet {
	var sentences []string
	for _, text := range []string{p.Learned, p.Currently, p.Lifestyle, p.DailyPlan} {
		if text = userfile.Tidy(doubledHalf.ReplaceAllString(strings.NewReplacer("*", "", " awakes up", " wakes up").Replace(text), "$1")); text != "" {
			sentences = append(sentences, strings.TrimSuffix(text, ".")+".")
		}
	}
	s := &sheet{Name: p.Name, Age: p.Age, Home: reference.Address(p.LivingArea), About: cmp.Or(strings.Join(sentences, " "), p.Name+" lives here.")}
	for trait := range strings.SplitSeq(p.Innate, ",") {
		if trait = userfile.Tidy(trait); trait != "" {
			s.Traits = append(s.Traits, trait)
		}
	}
	return s
}

func (im Import) putPasts(f Folder, sc *scenario.Scenario) error {
	t, paths := sc.Map.Town, town.NewPathfinder(sc.Map.Town)
	var names []social.Name
	for _, m := range sc.Cast {
		names = append(names, m.Persona.Name)
	}
	for _, p := range im.Simulation.Personas {
		i := slices.IndexFunc(names, func(name social.Name) bool { return userfile.Fold(string(name)) == userfile.Fold(p.Name) })
		if i < 0 {
			return fmt.Errorf("%q cannot be a resident's name", p.Name)
		}
		past := agents.Past{At: p.At, Outline: p.Outline, Unweighed: max(0, p.ReflectAt-p.ReflectLeft)}
		if p.At != nil {
			if _, ok := paths.Path(*p.At, t.Spawn()); !ok || !t.Walkable(*p.At) {
				im.Note("%s was on tile %d,%d, from which there is no way into town, and starts elsewhere", p.Name, p.At.X, p.At.Y)
				past.At = nil
			}
		}
		var lost []string
		for _, address := range p.Places {
			if t.Place(town.Address(address)) != nil {
				past.Places = append(past.Places, town.Address(address))
			} else if address != "" {
				lost = append(lost, address)
			}
		}
		if len(lost) > 0 {
			im.Note("%s knows %s that the map lacks, such as %q", p.Name, counted(len(lost), "place"), lost[0])
		}
		past.Blocks, past.Actions = scheduler{sc, sc.Cast[i].Persona}.convert(p)
		past.Memories = recollector{sc, names[i], names, im.Note}.convert(p.Nodes)
		data, err := scenario.EncodePast(string(names[i]), past)
		if err != nil {
			return err
		}
		f[f.fileFor(scenario.PastsDir, p.Name, ".json")] = data
	}
	return nil
}

// putVectors files each node's vector under its text, which is how retrieval
// looks for it.
func (im Import) putVectors(f Folder) error {
	v, seen, odd := scenario.Vectors{Model: im.EmbedModel}, map[string]bool{}, 0
	for _, p := range im.Simulation.Personas {
		for _, n := range p.Nodes {
			text, vector := textOf(n), p.Embeddings[n.EmbeddingKey]
			switch {
			case seen[text] || vector == nil:
			case !slices.ContainsFunc(vector, func(x float32) bool { return x != 0 }) || len(v.List) > 0 && len(vector) != len(v.List[0].Vector):
				odd++
			default:
				seen[text], v.List = true, append(v.List, memory.Embedding{Text: text, Vector: vector})
			}
		}
	}
	if odd > 0 {
		im.Note("left out %s of zeros or of another size", counted(odd, "vector"))
	}
	if len(v.List) == 0 {
		return nil
	}
	if size := len(v.List[0].Vector); v.Model == "" && size != referenceSize {
		v.Model = "unknown"
		im.Note("the vectors have %d numbers, so they are not %s's; they are kept as %q unless --embed-model names their model", size, referenceModel, v.Model)
	}
	v.Model = cmp.Or(v.Model, referenceModel)
	data, kept, err := v.Encode()
	if err != nil {
		return err
	}
	if kept < len(v.List) {
		im.Note("left out %s that a save has no room for; a game fetches them when it needs them", counted(len(v.List)-kept, "vector"))
	}
	f[scenario.VectorsFile] = data
	return nil
}
