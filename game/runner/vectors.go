package runner

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"ville/agents/memory"
	"ville/save"
)

// vectorBudget, in bytes, keeps the cache of embeddings from ever making a game
// too large to save. The oldest that do not fit are fetched again after a load.
const vectorBudget = 128 << 20

// embeddings is a cache that was paid for. A game keeps it even while it is
// played without that model.
type embeddings struct {
	model   string
	vectors []memory.Embedding
}

// cache is the embeddings in use or, if there are none, those of before.
func (r *Runner) cache() embeddings {
	if r.minds.vectors != nil {
		if all := r.minds.vectors.All(); len(all) > 0 {
			return embeddings{r.minds.embedModel, all}
		}
	}
	return r.embeddings
}

// put writes each chunk as a line of JSON, the texts, and then their vectors as
// little-endian float32.
func (e embeddings) put(records save.Records) error {
	chunks := slices.Collect(slices.Chunk(e.vectors, chunkSize))
	if len(chunks) > 0 {
		fit := vectorBudget / (4 * chunkSize * len(e.vectors[0].Vector))
		chunks = chunks[max(0, len(chunks)-fit):]
	}
	for n, chunk := range chunks {
		texts, numbers := make([]string, len(chunk)), make([]float32, 0, len(chunk)*len(chunk[0].Vector))
		for i, e := range chunk {
			texts[i], numbers = e.Text, append(numbers, e.Vector...)
		}
		line, err := json.Marshal(texts)
		if err == nil {
			records[numbered(vectorsPrefix, n)], err = binary.Append(append(line, '\n'), binary.LittleEndian, numbers)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func getVectors(records save.Records) ([]memory.Embedding, error) {
	var vectors []memory.Embedding
	for n := range count(records, vectorsPrefix) {
		name := numbered(vectorsPrefix, n)
		line, data, _ := bytes.Cut(records[name], []byte{'\n'})
		var texts []string
		numbers := make([]float32, len(data)/4)
		_, err := binary.Decode(data, binary.LittleEndian, numbers)
		if err = errors.Join(err, json.Unmarshal(line, &texts)); err != nil {
			return nil, fmt.Errorf("record %s: %w", name, err)
		}
		size := len(numbers) / max(1, len(texts))
		if size == 0 || size*len(texts) != len(numbers) || n > 0 && size != len(vectors[0].Vector) {
			return nil, errors.New("its embeddings differ in size")
		}
		for i, text := range texts {
			vectors = append(vectors, memory.Embedding{Text: text, Vector: numbers[i*size:][:size:size]})
		}
	}
	return vectors, nil
}
