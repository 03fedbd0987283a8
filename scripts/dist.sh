#!/bin/sh
# Builds the release files of those systems in dist/, on Linux.
# Usage: dist.sh VERSION LDFLAGS linux|macos|windows|web...
set -eu
version=$1 ldflags="-s -w $2"
shift 2
arch=$(go env GOARCH)
stage=dist/stage
rm -rf $stage
mkdir -p $stage

# notices PACKAGE GOFLAGS...: the licences of Go and of each module linked into that build, with those of
# what the modules carry along.
notices() {
	echo "Snake Duel contains the following software, each under the licence that follows its name."
	notice "Go" "$(go env GOROOT)/LICENSE"
	package=$1
	shift
	go list "$@" -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' "$package" | sort -u |
		while read -r module release dir; do
			files=$(cd "$dir" && find . -type f \( -iname 'licen[cs]e*' -o -iname 'copy[ir]*' -o -iname 'notice*' -o -path '*/gofont/ttfs/README' \) ! -path '*/testdata/*' | sort)
			[ -n "$files" ] || { echo "$module has no licence file" >&2 && exit 1; }
			for file in $files; do
				notice "$module $release, ${file#./}" "$dir/$file"
			done
			# raylib's own third-party code states its terms in its headers.
			for header in "$dir"/external/*.h "$dir"/external/*.c; do
				if [ -f "$header" ] && terms "$header" >$stage/terms && [ -s $stage/terms ]; then
					notice "$module $release, external/${header##*/}" $stage/terms
				fi
			done
		done
}

notice() {
	printf '\n\n======== %s\n\n' "$1"
	cat "$2"
}

# terms FILE: a C file's copyright and licence lines, and its MIT licence if it has one.
terms() {
	awk 'tolower($0) ~ /permission is hereby granted/ { inside = 1 }
		inside || tolower($0) ~ /copyright (\(|[0-9])|spdx-license|license:/ { print }
		inside && /(SOFTWARE|MATERIALS)\./ { exit }' "$1"
}

# bundle NAME GOFLAGS...: a folder with the binary, the manual and the notices.
bundle() {
	folder=$stage/snakeduel-$version-$1
	shift
	echo "${folder#"$stage"/}"
	mkdir "$folder"
	go build "$@" -trimpath -ldflags "$ldflags" -o "$folder/" .
	notices . "$@" >"$folder/THIRD-PARTY-NOTICES.txt"
	cp -R README.md CHANGELOG.md docs "$folder"
}

tarball() { tar -C $stage --owner=0 --group=0 -czf "dist/${folder##*/}.tar.gz" "${folder##*/}"; }

linux() (
	export CGO_ENABLED=1
	bundle "linux-$arch" -tags x11
	tarball
	# The newest symbol that the binary uses, which may be older than this machine's glibc.
	glibc=$(objdump -T "$folder/snakeduel" | sed -n 's/.*GLIBC_\([0-9.]*\).*/\1/p' | sort -V | tail -n 1)
	VERSION=$version ARCH=$arch BUNDLE=$folder GLIBC=${glibc:?} \
		${NFPM:-go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0} package --config scripts/packaging/nfpm.yaml --packager deb --target dist/
)

# Without cgo the binary carries a ready raylib, and so can be built from here.
macos() (
	export CGO_ENABLED=0 GOOS=darwin GOARCH
	for GOARCH in amd64 arm64; do
		bundle "macos-$GOARCH"
		tarball
	done
)

# The .exe opens no console, so a shell does not wait for it. The .com is the same program with
# a console, and is the one that a shell finds first.
windows() (
	mingw=x86_64-w64-mingw32
	go run ./internal/tools/winicon >$stage/snakeduel.ico
	$mingw-windres -I $stage scripts/packaging/windows.rc $stage/resources.o
	export CGO_ENABLED=1 GOOS=windows GOARCH=amd64 CC=$mingw-gcc
	console="$ldflags -extldflags $stage/resources.o"
	ldflags="$console -H windowsgui"
	bundle windows-amd64
	go build -trimpath -ldflags "$console" -o "$folder/snakeduel.com" .
	notice "MinGW-w64's runtime" /usr/share/doc/mingw-w64-common/copyright >>"$folder/THIRD-PARTY-NOTICES.txt"
	cd $stage
	zip -qr --filesync "../${folder##*/}.zip" "${folder##*/}"
)

# The page has been built already, for the binaries.
web() (
	folder=$stage/snakeduel-$version-web
	echo "${folder#"$stage"/}"
	cp -R internal/site/page/built "$folder"
	export GOOS=js GOARCH=wasm
	notices ./internal/browser >"$folder/THIRD-PARTY-NOTICES.txt"
	tarball
)

for system in "$@"; do
	$system
done
rm -r $stage
