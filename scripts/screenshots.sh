#!/usr/bin/env bash
# Makes the pictures in docs/images by playing ./ville on a display of its own.
# Needs Xvfb, xdotool and ImageMagick. Name scenes to make only those.
set -euo pipefail
cd "$(dirname "$0")/.."

ville=${VILLE:-./ville}
out=${OUT:-docs/images}
for tool in Xvfb xdotool import convert "$ville"; do
	command -v "$tool" >/dev/null || { echo "$tool is needed to make the screenshots." >&2; exit 1; }
done

work=$(mktemp -d)
server= game=
trap 'kill $game $server 2>/dev/null || true; wait; rm -rf "$work"' EXIT
unset OPENAI_API_KEY OPENAI_BASE_URL WAYLAND_DISPLAY
echo 'volume = 0.0' >"$work/settings.toml"
mkdir -p "$out"

mkfifo "$work/display"
Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset >"$work/display" 2>/dev/null &
server=$!
read -r number <"$work/display"
export DISPLAY=:$number

title() { xdotool search --class Ville getwindowname 2>/dev/null || true; }

# await PATTERN waits until the window's title, which names what is open, matches.
await() {
	for _ in $(seq 600); do
		[[ $(title) =~ $1 ]] && return
		sleep 0.1
	done
	echo "The window never showed '$1'; its title is '$(title)'." >&2
	exit 1
}

key() { xdotool key "$1"; sleep 0.4; }

# play SLOT COMMAND... sets a scene in the console, then opens it in the window, paused.
play() {
	local slot=$1
	shift
	printf '%s\n' 'hint off' "$@" | "$ville" console --data-dir "$work" --slot "$slot" --seed 1 >/dev/null
	"$ville" --data-dir "$work" --slot "$slot" &
	game=$!
	until [[ $(title) == *·* && $(title) != *Waking* ]]; do
		kill -0 "$game"
		sleep 0.1
	done
	key space
}

stop() { kill "$game"; wait "$game"; game=; }

# shoot NAME lets the camera settle, and takes the picture as the clock starts again.
shoot() {
	sleep 2
	[[ $(title) == *Talking* ]] || { key space; sleep 0.6; }
	import -window root "$work/shot.png"
	convert "$work/shot.png" +dither -colors 255 -strip "PNG8:$out/$1.png"
}

town() {
	play town 'until 08:12'
	until [[ $(title) == *Cafe* ]]; do key w; done
	key w
	key minus
	shoot town
	stop
}

# greet opens a talk with Isabella, with the clock running.
greet() {
	key r
	await Residents
	xdotool type isabella
	key Return
	await 'Isabella.*Now'
	key space
	key Return
	await Talking
	xdotool mousemove 1239 95 click 1 # closes the inspector
	await 'Cafe · Talking'
}

talk() {
	play talk 'until 10:30' 'goto Isabella'
	greet
	xdotool type "Hello, I'm Pat. What's new?"
	key Return
	xdotool type "I'll be there. Could you tell Tom that I am in town?"
	shoot talk
	stop
}

inspector() {
	play inspector 'until 2023-02-14T17:35:00'
	key r
	await Residents
	xdotool type klaus
	key Return
	await 'Klaus.*Now'
	xdotool mousemove 1200 185 click 1
	await Reflections
	key Shift_L # puts the mouse to rest
	shoot inspector
	stop
}

night() {
	play night 'until 20:30' 'goto The Rose and Crown Pub'
	for _ in 1 2 3; do key s; done
	key minus
	shoot night
	stop
}

frames=0 film=()
# frame DELAY adds the screen to the animation, for so many hundredths of a second.
frame() {
	frames=$((frames + 1))
	import -window root "$work/frame-$frames.png"
	film+=(-delay "$1" "$work/frame-$frames.png")
}

say() {
	for part in "$@"; do
		xdotool type "$part"
		sleep 0.5
		frame 55
	done
	key Return
	sleep 1
	frame 320
}

animation() {
	play animation 'until 10:30' 'goto Isabella'
	greet
	sleep 2
	frame 80
	say "Hi, I'm Pat." " What do you do?"
	say "I'd love to" " come to your party!"
	say "The pond" " is haunted."
	say "What did I" " just tell you?"
	# One palette for all frames leaves only what changes to be stored.
	import -window root "$work/last.png"
	stop
	convert "$work/last.png" +dither -colors 200 -unique-colors "$work/palette.png"
	convert "${film[@]}" +repage +dither -remap "$work/palette.png" -loop 0 -layers OptimizeFrame -layers OptimizeTransparency "$out/ville.gif"
}

for scene in ${*:-town talk inspector night animation}; do
	"$scene"
done
du -h "$out"/*
