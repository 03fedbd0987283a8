#!/bin/sh
# Installs the system packages that a make target lacks, on Debian and Ubuntu.
# Elsewhere it names what is needed. Usage: need-packages.sh build|test|lint|dist|windows|wayland|nginx
set -eu

packages="ca-certificates gcc libc6-dev libgl-dev libxi-dev libxcursor-dev libxrandr-dev libxinerama-dev libxkbcommon-dev"
in_words="a C compiler, and the headers of OpenGL, X11, Xi, Xcursor, Xrandr, Xinerama and xkbcommon"
also() { packages="$packages $1" in_words="$in_words; $2"; }
for_window() {
	also "xvfb xauth xdotool openbox x11-utils x11-xkb-utils libgl1-mesa-dri" \
		"for the window tests Xvfb, xauth, xdotool, openbox, xprop, xwininfo, setxkbmap and Mesa's software OpenGL"
}
for_windows() { also gcc-mingw-w64-x86-64-win32 "for the Windows build MinGW-w64's gcc"; }
for_archives() { also zip "for the archives zip"; }

case "${1:-}" in
build) ;;
test) for_window && also chromium "for the browser tests Chromium" ;;
lint) for_windows ;;
dist) for_windows && for_archives ;;
windows) for_window && for_windows && for_archives && also "wine wine64" "to run that build Wine" ;;
wayland) for_window && also "libwayland-dev weston" "for the plain build Wayland's headers and Weston" ;;
nginx) packages="nginx iproute2" in_words="nginx and ip" ;;
*)
	echo "usage: $0 build|test|lint|dist|windows|wayland|nginx" >&2
	exit 2
	;;
esac

# Windows and macOS build with Go alone.
[ "$(uname -s)" = Linux ] || exit 0

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
	echo "This needs $in_words. If the next step fails, install them with your package manager." >&2
	exit 0
fi

missing=
for package in $packages; do
	dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

give_up() {
	echo "$1 As root, run: apt-get update && apt-get install$missing" >&2
	exit 1
}

echo "These system packages are needed and missing:$missing" >&2
sudo=
if [ "$(id -u)" -ne 0 ]; then
	command -v sudo >/dev/null || give_up "There is no sudo to install them with."
	sudo=sudo
fi
if [ -t 0 ]; then
	printf 'Install them now%s? [Y/n] ' "${sudo:+, with sudo}" >&2
	read -r answer || answer=no
	case "$answer" in
	"" | [Yy]*) ;;
	*) give_up "Nothing was installed." ;;
	esac
fi

# One broken source fails the update, though the others may well have the packages.
$sudo apt-get update -qq || true
# shellcheck disable=SC2086 # each package is a word
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing ||
	give_up "They could not be installed."
