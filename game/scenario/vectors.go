package scenario

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	stdmaps "maps"
	"math"
	"slices"

	"ville/agents/memory"
)

// Vectors is texts that one model has already embedded.
type Vectors struct {
	Model string
	List  []memory.Embedding
}

type storedVectors struct {
	Version int               `json:"version"`
	Model   string            `json:"model"`
	Vectors map[string][]byte `json:"vectors"` // little-endian float32, which JSON keeps in base64
}

// Encode is the content of a scenario's vectors.json. It keeps as many of the
// first vectors as the file has room for.
func (v Vectors) Encode() (data []byte, kept int, err error) {
	const frame, line = 1 << 10, 16 // bytes around all the vectors, and around each
	stored := storedVectors{Version, v.Model, make(map[string][]byte, len(v.List))}
	room := maxFile - frame - len(v.Model)
	for _, e := range v.List {
		packed, err := binary.Append(nil, binary.LittleEndian, e.Vector)
		if err != nil {
			return nil, 0, err
		}
		key, _ := json.Marshal(e.Text) // a string cannot fail
		if room -= len(key) + base64.StdEncoding.EncodedLen(len(packed)) + line; room < 0 {
			break
		}
		stored.Vectors[e.Text] = packed
		kept++
	}
	data, err = json.MarshalIndent(stored, "", " ")
	return data, kept, err
}

// readVectors scales each vector to length 1, as retrieval needs.
func (r *reader) readVectors() Vectors {
	var stored storedVectors
	if !r.decode(VectorsFile, &stored) {
		return Vectors{}
	}
	v := Vectors{Model: stored.Model}
	for _, text := range slices.Sorted(stdmaps.Keys(stored.Vectors)) {
		data := stored.Vectors[text]
		vector := make([]float32, len(data)/4)
		var sum float64
		for i := range vector {
			vector[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
			sum += float64(vector[i]) * float64(vector[i])
		}
		if v.Model == "" || len(data)%4 != 0 || !(sum > 0) || math.IsInf(sum, 0) || len(v.List) > 0 && len(vector) != len(v.List[0].Vector) {
			r.fail(r.shown(VectorsFile), `it needs a "model", and vectors of one size that are finite and not zero`, "remove the file; it only saves calls")
			return Vectors{}
		}
		for i := range vector {
			vector[i] = float32(float64(vector[i]) / math.Sqrt(sum))
		}
		v.List = append(v.List, memory.Embedding{Text: text, Vector: vector})
	}
	return v
}
