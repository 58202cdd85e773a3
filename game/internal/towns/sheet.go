package towns

import (
	"fmt"

	"github.com/pelletier/go-toml/v2"

	"ville/assets/sprite"
	"ville/game/scenario"
)

// head is scenario.toml. docs/scenarios.md has the keys of all the types here.
type head struct {
	Version     int       `toml:"version"`
	Title       string    `toml:"title"`
	Description string    `toml:"description"`
	Start       string    `toml:"start"`
	Settings    *settings `toml:"settings,omitempty"`
	Topics      []topic   `toml:"topics,omitempty"`
}

type settings struct {
	Sight     int `toml:"sight,omitempty"`
	Attention int `toml:"attention,omitempty"`
	Reflect   int `toml:"reflect,omitempty"`
}

type topic struct {
	Name     string `toml:"name"`
	Words    string `toml:"words"`
	Question string `toml:"question"`
}

// sheet is a resident's file. What it leaves out is derived when it is read.
type sheet struct {
	Name       string         `toml:"name"`
	Age        int            `toml:"age,omitempty"`
	Pronoun    string         `toml:"pronoun,omitempty"`
	Occupation string         `toml:"occupation,omitempty"`
	Home       string         `toml:"home,omitempty"`
	Work       string         `toml:"work,omitempty"`
	About      string         `toml:"about"`
	Traits     []string       `toml:"traits,omitempty"`
	Speech     string         `toml:"speech,omitempty"`
	Interests  []string       `toml:"interests,omitempty"`
	Dislikes   []string       `toml:"dislikes,omitempty"`
	Project    string         `toml:"project,omitempty"`
	Remarks    []string       `toml:"remarks,omitempty,multiline"`
	Memories   []string       `toml:"memories,omitempty,multiline"`
	Secrets    []string       `toml:"secrets,omitempty,multiline"`
	Routine    *routine       `toml:"routine,omitempty"`
	Ties       map[string]tie `toml:"ties,omitempty"`
	Look       *sprite.Look   `toml:"look,omitempty"`
}

type routine struct {
	Wake   string  `toml:"wake,omitempty"`
	Sleep  string  `toml:"sleep,omitempty"`
	Habits []habit `toml:"habits"`
}

type habit struct {
	At       string `toml:"at"`
	Days     string `toml:"days,omitempty"`
	Activity string `toml:"activity"`
	Place    string `toml:"place,omitempty"`
}

type tie struct {
	Relation string `toml:"relation"`
	View     string `toml:"view,omitempty"`
}

func (f Folder) putTOML(name string, value any) (err error) {
	if f[name], err = toml.Marshal(value); err != nil {
		return fmt.Errorf("writing %s: %w", name, err)
	}
	return nil
}

func (f Folder) putResident(s *sheet) error {
	return f.putTOML(f.fileFor(scenario.ResidentsDir, s.Name, ".toml"), s)
}
