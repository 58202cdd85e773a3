package save

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"maps"
	"slices"
	"strings"

	"ville/save/internal/pack"
)

// maxPacks bounds the databases that one generation spreads over, and so the work of loading it.
const maxPacks = 8

// plan is what a save will write and what it will borrow from the generation before.
type plan struct {
	kept    []packRef
	fresh   packRef
	entries []pack.Entry
}

// planSave lays out records, given the packs and the table of contents of the generation before.
func planSave(records Records, packs []packRef, before []entry) (plan, error) {
	enc, err := newCompressor()
	if err != nil {
		return plan{}, err
	}
	contents := make([]entry, 0, len(records))
	for _, name := range slices.Sorted(maps.Keys(records)) {
		sum := sha256.Sum256(records[name])
		contents = append(contents, entry{Name: name, Digest: sum[:]})
	}
	p := plan{fresh: packRef{Name: packPrefix + strings.ToLower(rand.Text()[:12])}}
	p.kept = worthKeeping(packs, liveBytes(before, contents))
	placed := p.borrowable(before)
	for i := range contents {
		e := &contents[i]
		place, ok := placed[string(e.Digest)]
		if !ok {
			value := enc.EncodeAll(records[e.Name], nil)
			p.entries = append(p.entries, pack.Entry{Key: e.Digest, Value: slices.Clone(value)}) // Clone drops spare capacity.
			p.fresh.Stored += len(value)
			place = entry{Pack: p.fresh.Name, Stored: len(value)}
			placed[string(e.Digest)] = place
		}
		e.Pack, e.Stored = place.Pack, place.Stored
	}
	table, err := encodeContents(enc, contents)
	p.entries = append(p.entries, pack.Entry{Key: []byte(contentsKey), Value: table})
	return p, err
}

// borrowable maps digests to the records that the kept packs already hold.
func (p plan) borrowable(before []entry) map[string]entry {
	placed := map[string]entry{}
	for _, e := range before {
		if slices.ContainsFunc(p.kept, func(k packRef) bool { return k.Name == e.Pack }) {
			placed[string(e.Digest)] = e
		}
	}
	return placed
}

// liveBytes gives, for each pack, the stored bytes that the new generation could borrow from it.
func liveBytes(before, now []entry) map[string]int {
	wanted := make(map[string]bool, len(now))
	for _, e := range now {
		wanted[string(e.Digest)] = true
	}
	live := map[string]int{}
	for _, e := range before {
		if wanted[string(e.Digest)] {
			live[e.Pack] += e.Stored
			delete(wanted, string(e.Digest))
		}
	}
	return live
}

// worthKeeping reclaims space: the live records of a pack that it leaves out move to the new one. It leaves out
// packs that are more than a third dead and, when there are too many, the run of smallest ones of similar size, so
// that a large settled pack is seldom rewritten.
func worthKeeping(packs []packRef, live map[string]int) []packRef {
	kept := slices.DeleteFunc(slices.Clone(packs), func(p packRef) bool {
		return live[p.Name] == 0 || live[p.Name] < p.Stored-p.Stored/3
	})
	if len(kept) < maxPacks {
		return kept
	}
	slices.SortStableFunc(kept, func(a, b packRef) int { return cmp.Compare(live[a.Name], live[b.Name]) })
	for merged := 0; len(kept) > 0 && (len(kept) >= maxPacks-1 || live[kept[0].Name] <= merged); kept = kept[1:] {
		merged += live[kept[0].Name]
	}
	return kept
}
