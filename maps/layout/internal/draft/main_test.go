package main

import (
	"bytes"
	"io/fs"
	"testing"

	"ville/maps"
	"ville/maps/town"
)

func TestTheCommittedMapIsTheDraft(t *testing.T) {
	drafted, err := draft(maps.Files())
	if err != nil {
		t.Fatal(err)
	}
	committed, err := fs.ReadFile(maps.Files(), maps.Ville)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(drafted, committed) {
		t.Error("maps/ville.tmx is out of date: run go run ./maps/layout/internal/draft")
	}
}

func TestTheVilleHasRoomForAPartyAndForCouples(t *testing.T) {
	m, err := maps.Load(maps.Files(), maps.Ville)
	if err != nil {
		t.Fatal(err)
	}
	for address, least := range map[town.Address]int{
		"Hobbs Cafe: cafe":                                    60,
		"Hobbs Cafe: cafe: cafe customer seating":             14,
		"Isabella Rodriguez's apartment: kitchen: stove":      1,
		"Lin family's house: Mei and John Lin's bedroom: bed": 2,
		"Moore family's house: main room: bed":                2,
	} {
		if p := m.Town.Place(address); p == nil || len(p.Spots) < least {
			t.Errorf("%s should have at least %d spots", address, least)
		}
	}
}
