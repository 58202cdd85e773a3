package form_test

import (
	"slices"
	"strconv"
	"testing"

	"ville/maps/userfile"
	"ville/maps/userfile/form"
)

func TestSlipsAreForgivenWithoutAWord(t *testing.T) {
	var problems userfile.Problems
	top := form.Parse("a.toml", []byte(`Full-Name = Ann Lee
age = "34"
likes = “Tea, maps”
map = "sets\town.tmx"`), &problems)
	name, age, likes, path := top.Get("full_name").Text(20), top.Get("age").Int(1, 99, 0), top.Get("likes").Lower(), top.Get("map").Text(20)
	top.Finish()
	if name != "Ann Lee" || age != 34 || !slices.Equal(likes, []string{"tea", "maps"}) || path != `sets\town.tmx` || problems != nil {
		t.Errorf("read %q, %d, %q and %q, with the problems %v", name, age, likes, path, problems)
	}
}

func TestEachMistakeHasItsLineAndLeavesTheDefault(t *testing.T) {
	var problems userfile.Problems
	top := form.Parse("a.toml", []byte("version = 3\nage = 200\nlook = 'tall'\nsize = 'x'\naeg = 3"), &problems)
	_, sized := form.Parsed(top.Get("size"), strconv.Atoi)
	if top.Version(2) || top.Get("age").Int(1, 99, 7) != 7 || top.Get("look").Get("hair").Given() || sized {
		t.Error("a bad value was taken")
	}
	top.Finish()
	const want = `a.toml:1: this file is version 3, and this Ville reads up to version 2; use a newer Ville
a.toml:2: age cannot be "200"; give a number from 1 to 99
a.toml:3: "look" must be a table; write "look" = { key = value }
a.toml:4: strconv.Atoi: parsing "x": invalid syntax
a.toml:5: unknown key "aeg"; did you mean "age"?`
	if err := problems.Err(); err == nil || err.Error() != want {
		t.Errorf("got:\n%v", err)
	}
}
