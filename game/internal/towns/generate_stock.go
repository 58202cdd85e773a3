package towns

import (
	"bytes"
	"fmt"
	"io/fs"

	"github.com/pelletier/go-toml/v2"

	"ville/assets"
	"ville/maps/layout"
)

// stock is the data in assets/townsfolk, whose comments explain it.
type stock struct {
	Surnames, Neighbourhoods []string
	Given                    map[string][]string // by pronoun

	Building []premises
	Job      []job
	Student  job
	Outing   []outing

	Dislikes  []string
	Manner    []manner
	Interest  []interest
	Gathering []gathering
	Views     map[string][]string
}

type premises struct {
	ID   string
	From int
	layout.Building
}

type job struct {
	Occupation, Building, Needs string
	Once                        bool
	Habits                      []habit
}

type outing struct {
	Building, Activity string
	At                 []string
}

type manner struct {
	Traits        []string
	Speech, About string
}

type interest struct {
	Name, Project, Needs string
	Remarks              []string
}

type gathering struct{ Name, Building string }

func readStock() (*stock, error) {
	var s stock
	for _, name := range []string{"names.toml", "work.toml", "character.toml"} {
		data, err := fs.ReadFile(assets.Townsfolk(), name)
		if err == nil {
			err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&s)
		}
		if err != nil {
			return nil, fmt.Errorf("townsfolk/%s: %w", name, err)
		}
	}
	return &s, nil
}
