#!/usr/bin/env bash
# Prints the licences of all that is linked into ville for $GOOS and $GOARCH, and fails if anything has none.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C CGO_ENABLED=0
shopt -s nullglob nocaseglob

fail() { echo "notices: $*" >&2; exit 1; }

# show prints a file under a heading, once however many packages it covers.
declare -A shown
show() {
	[[ -s $2 ]] || fail "$1: $2 is missing or empty"
	[[ -z ${shown[$2]:-} ]] || return 0
	shown[$2]=1
	printf '\n%s\n%s\n%s\n\n' "$rule" "$1" "$rule"
	cat "$2"
}
rule=$(printf '=%.0s' {1..100})

packages=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{$.ImportPath}}|{{$.Dir}}|{{.Path}} {{.Version}}|{{.Dir}}|{{len $.EmbedFiles}}{{end}}{{end}}' . | sort)

echo "Ville includes the following libraries and fonts."
show "Go $(go env GOVERSION)" "$(go env GOROOT)/LICENSE"

while IFS='|' read -r package dir module root embedded; do
	notices=("$root"/{licen[cs]e,copying}*)
	((${#notices[@]} > 0)) || fail "$module has no licence file"
	# Code that a module took from elsewhere has its licence beside it, or in a folder of them.
	while ((${#dir} >= ${#root})); do
		notices+=("$dir"/{licen[cs]e,copying,notice,patents}*)
		dir=${dir%/*}
	done
	for file in "${notices[@]}" "$root"/third_party_licen[cs]es/*; do
		[[ -d $file || $file == *.go ]] || show "$module: ${file#"$root"/}" "$file"
	done

	[[ $embedded != 0 || $package == */gofont/* ]] || continue
	read -ra listed < <(awk -v p="$package" '$1 == p' packaging/embedded.txt) ||
		fail "$package holds fonts or other data; name their licence in packaging/embedded.txt"
	((${#listed[@]} > 1)) || fail "packaging/embedded.txt names no licence for $package"
	for file in "${listed[@]:1}"; do
		if [[ $file == packaging/* ]]; then
			show "$module: ${file#packaging/}" "$file"
		else
			show "$module: $file" "$root/$file"
		fi
	done
done <<<"$packages"
