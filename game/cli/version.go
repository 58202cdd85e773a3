package cli

import "runtime/debug"

// version is set by the linker in a release.
var version string

// release names this build: by the linker's word, or else by the tag or commit
// that the go command recorded.
func release() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}
