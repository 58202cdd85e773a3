#!/usr/bin/env bash
# Shows that the Linux archive, the .deb and `go install .` each play with no checkout, in text and in a window.
# It builds all three from a fresh clone of HEAD, and deletes the clone before it plays any.
# It installs and removes the package with apt, and needs Xvfb, xdotool, xprop and ImageMagick.
#   SHOTS  a folder in which to keep a screenshot of each
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)

fail() { echo "check-dist: $*" >&2; exit 1; }
apt_get() {
	local sudo=()
	((EUID == 0)) || sudo=(sudo)
	"${sudo[@]}" apt-get -qq -y --no-install-recommends "$@" >/dev/null
}

for tool in Xvfb xdotool xprop import apt-get; do
	command -v "$tool" >/dev/null || fail "$tool is needed"
done
! dpkg -s ville &>/dev/null || fail "the package ville is installed, and this check would remove it"

work=$(mktemp -d)
chmod 755 "$work" # apt reads the package as another user
xvfb='' game='' installed=''
clean_up() {
	for pid in $game $xvfb; do kill "$pid" 2>/dev/null || true; done
	[[ -z $installed ]] || apt_get remove ville
	rm -rf "$work"
}
trap clean_up EXIT
shots=$(realpath "${SHOTS:-$work}")
mkdir -p "$shots"

# eventually WHAT COMMAND... waits up to two minutes for the command to succeed.
eventually() {
	local deadline=$((SECONDS + 120))
	until "${@:2}" &>/dev/null; do
		[[ -z $game ]] || kill -0 "$game" 2>/dev/null || fail "the game ended before $1"
		((SECONDS < deadline)) || fail "gave up waiting until $1"
		sleep 0.5
	done
}

titled() { [[ $(xdotool getwindowname "$window") == *"$1"* ]]; }
# drawn counts colours in a strip above the middle, where the loading screen has only one.
drawn() { import -window "$window" "$1" && (($(identify -format %k "$1[600x150+340+120]") > 30)); }
clock() { "$1" console --json --slot check <<<hash | grep -o '"time":"[^"]*"'; }

# play NAME PROGRAM talks to a resident in text, and continues that save in a window.
play() {
	local name=$1 ville=$2 text before after window
	mkdir "$work/$name"
	cd "$work/$name"
	export XDG_DATA_HOME=$PWD/data

	[[ $("$ville" --version) == *"$commit"* || $("$ville" --version) == "ville $described" ]] || fail "$name: the version is not this commit's"
	text=$("$ville" console --json --slot check <<<where)
	[[ $text =~ \"name\":\"([^\"]+)\" ]] || fail "$name: the town is empty: $text"
	text=$(printf 'run 1h\ngoto %s\nsay %s: hello\n' "${BASH_REMATCH[1]}" "${BASH_REMATCH[1]}" | "$ville" console --json --slot check)
	[[ $text =~ \"reply\":\"([^\"]+)\" ]] || fail "$name: nobody answered: $text"
	echo "$name: $("$ville" --version), in text: ${BASH_REMATCH[1]}"
	"$ville" console --slot check <<<leave >/dev/null

	before=$(clock "$ville")
	"$ville" --slot check </dev/null &
	game=$!
	eventually "a window opened" xdotool search --onlyvisible --classname ville
	window=$(xdotool search --onlyvisible --classname ville)
	eventually "the town was drawn" drawn "$shots/$name.png"
	[[ $(xprop -id "$window" -f _NET_WM_ICON 32c _NET_WM_ICON) == *" = "* ]] || fail "$name: the window has no icon"
	sleep 5 # for the town's clock to move
	xdotool windowfocus --sync "$window" keydown Escape sleep 0.5 keyup Escape
	eventually "Escape opened the menu" titled Menu
	kill "$game"
	wait "$game" || fail "$name: the window did not close cleanly"
	game=''
	after=$(clock "$ville")
	[[ $after > $before ]] || fail "$name: no time passed in the window"
	echo "$name: in a window, from ${before#*:} to ${after#*:}"
}

git clone -q "$repository" "$work/clone"
cd "$work/clone"
commit=$(git rev-parse --short=7 HEAD)
described=$(git describe --tags --match 'v[0-9]*' --always)
TARGETS=linux/$(go env GOHOSTARCH) make -s dist
GOBIN=$work/bin go install -buildvcs=auto . # the default, whatever GOFLAGS says
mv dist "$work/"
cd "$work/dist"
rm -rf "$work/clone"
sha256sum --quiet --check SHA256SUMS

unset OPENAI_BASE_URL OPENAI_API_KEY VILLE_DATA_DIR
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp 3>"$work/display" 2>/dev/null &
xvfb=$!
eventually "Xvfb started" test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY

mkdir "$work/unpacked"
tar -xzf ville-*.tar.gz -C "$work/unpacked" --strip-components=1
modules=$(go version -m "$work/unpacked/ville" | awk '$1 == "dep" { print $2, $3 }')
while read -r module; do
	grep -qF "$module: " "$work/unpacked/NOTICES.txt" || fail "the notices leave out $module"
done <<<"$modules"
play archive "$work/unpacked/ville"

installed=yes
apt_get install "$work"/dist/ville_*.deb
play deb /usr/bin/ville
apt_get remove ville
installed=''
[[ ! -e /usr/bin/ville && ! -e /usr/share/applications/ville.desktop ]] || fail "removing the package left its files"

play go-install "$work/bin/ville"
echo "All three play."
