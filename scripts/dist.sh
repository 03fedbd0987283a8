#!/bin/sh
# Builds the release files in dist/, on Linux. Usage: dist.sh VERSION LDFLAGS
set -eu
version=$1 ldflags=$2
arch=$(go env GOARCH)
stage=dist/stage
rm -rf dist
mkdir -p $stage

# notices GOFLAGS...: the licences of Go and of each module linked into that build, with those of
# what the modules carry along.
notices() {
	echo "Snake Duel contains the following software, each under the licence that follows its name."
	notice "Go" "$(go env GOROOT)/LICENSE"
	go list "$@" -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' . | sort -u |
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
	go build "$@" -trimpath -ldflags "-s -w $ldflags" -o "$folder/" .
	notices "$@" >"$folder/THIRD-PARTY-NOTICES.txt"
	cp -R README.md CHANGELOG.md docs "$folder"
}

tarball() { tar -C $stage --owner=0 --group=0 -czf "dist/${folder##*/}.tar.gz" "${folder##*/}"; }

# Linux needs cgo. The others embed a ready raylib, and so can be built from here.
export CGO_ENABLED=1
bundle "linux-$arch" -tags x11
tarball
VERSION=$version ARCH=$arch BUNDLE=$folder GLIBC=$(getconf GNU_LIBC_VERSION | cut -d' ' -f2) \
	${NFPM:-go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0} package --config scripts/packaging/nfpm.yaml --packager deb --target dist/

export CGO_ENABLED=0 GOOS=darwin GOARCH
for GOARCH in amd64 arm64; do
	bundle "macos-$GOARCH"
	tarball
done
GOOS=windows GOARCH=amd64
bundle windows-amd64
(cd $stage && zip -qr "../${folder##*/}.zip" "${folder##*/}")

rm -r $stage
cd dist
sha256sum snakeduel* >SHA256SUMS
ls
