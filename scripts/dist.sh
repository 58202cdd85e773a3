#!/usr/bin/env bash
# Builds the release into dist/. It runs on Linux, and needs git, GNU tar, zip and dpkg-deb.
#   TARGETS     what to build, such as "linux/amd64 windows/arm64" (all six)
#   MAINTAINER  for the .deb (the author of the last commit)
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022
export CGO_ENABLED=0 LC_ALL=C TZ=UTC

for tool in git go tar zip dpkg-deb sha256sum; do
	command -v "$tool" >/dev/null || { echo "dist: $tool is needed" >&2; exit 1; }
done

targets=${TARGETS:-linux/amd64 linux/arm64 windows/amd64 windows/arm64 darwin/amd64 darwin/arm64}
maintainer=${MAINTAINER:-$(git log -1 --format='%an <%ae>')}
version=$(git describe --tags --match 'v[0-9]*' --always --dirty)
# Every file is dated by the commit, so that a commit always packs the same.
SOURCE_DATE_EPOCH=$(git log -1 --format=%ct)
export SOURCE_DATE_EPOCH

dist=$PWD/dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
rm -rf "$dist"
mkdir "$dist"

# deb_version sorts as Debian expects: 0~DATE.COMMIT before any tag, 1.0.0~rc1 before 1.0.0, and 1.0.0+3.gCOMMIT after it.
deb_version() {
	if [[ $version == v* ]]; then
		sed -E 's/^v//; s/-dirty$/+dirty/; s/-([0-9]+)-g/+\1.g/; s/-/~/g' <<<"$version"
	else
		echo "0~$(date -d "@$SOURCE_DATE_EPOCH" +%Y%m%d%H%M%S).${version/-/+}"
	fi
}

# gather fills a folder with the program, its notices and the manual.
gather() {
	mkdir "$1"
	scripts/notices.sh >"$1/NOTICES.txt"
	go build -trimpath -ldflags "-s -w -X ville/game/cli.version=$version" -o "$1/" .
	git ls-files -z README.md docs | xargs -0 cp --parents -t "$1"
	find "$1" -exec touch -d "@$SOURCE_DATE_EPOCH" {} +
}

archive() (
	cd "$stage"
	if [[ $GOOS == windows ]]; then
		find "$1" | sort | zip -qX "$dist/$1.zip" -@
	else
		tar --sort=name --owner=0 --group=0 --numeric-owner -czf "$dist/$1.tar.gz" "$1"
	fi
)

deb() {
	local root=$stage/deb-$GOARCH icon size control
	local share=$root/usr/share
	install -d "$share/doc" "$root/usr/bin" "$root/DEBIAN"
	cp -r "$1" "$share/doc/ville"
	mv "$share/doc/ville/ville" "$root/usr/bin/"
	install -Dm644 packaging/ville.desktop "$share/applications/ville.desktop"
	for icon in assets/icon/*.png; do
		size=$(basename "$icon" .png)
		install -Dm644 "$icon" "$share/icons/hicolor/${size}x$size/apps/ville.png"
	done
	install -Dm644 game/cli/shells/ville.bash "$share/bash-completion/completions/ville"
	install -Dm644 game/cli/shells/ville.zsh "$share/zsh/vendor-completions/_ville"
	install -Dm644 game/cli/shells/ville.fish "$share/fish/vendor_completions.d/ville.fish"
	(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum) >"$root/DEBIAN/md5sums"
	control=$(<packaging/control)
	control=${control/@VERSION@/"$(deb_version)"}
	control=${control/@ARCH@/"$GOARCH"}
	control=${control/@MAINTAINER@/"$maintainer"}
	echo "${control/@SIZE@/"$(du -sk --apparent-size "$root/usr" | cut -f1)"}" >"$root/DEBIAN/control"
	dpkg-deb --root-owner-group -Zgzip --build "$root" "$dist" >/dev/null
}

for target in $targets; do
	export GOOS=${target%/*} GOARCH=${target#*/}
	name=ville-$version-${GOOS/darwin/macos}-$GOARCH
	echo "$name"
	gather "$stage/$name"
	archive "$name"
	[[ $GOOS != linux ]] || deb "$stage/$name"
done

cd "$dist"
sha256sum ville* >SHA256SUMS
