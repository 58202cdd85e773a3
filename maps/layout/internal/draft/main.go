// Draft writes maps/ville.tmx from ville.toml. Run it from the module's root:
//
//	go run ./maps/layout/internal/draft
package main

import (
	_ "embed"
	"fmt"
	"io/fs"
	"log"
	"os"

	"ville/maps/layout"
)

//go:embed ville.toml
var description []byte

func main() {
	log.SetFlags(0)
	tmx, err := draft(os.DirFS("maps"))
	if err == nil {
		err = os.WriteFile("maps/ville.tmx", tmx, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func draft(art fs.FS) ([]byte, error) {
	town, err := layout.ReadTown(description)
	if err != nil {
		return nil, fmt.Errorf("ville.toml: %w", err)
	}
	kit, err := layout.ReadKit(art)
	if err != nil {
		return nil, err
	}
	return kit.Draft(town)
}
