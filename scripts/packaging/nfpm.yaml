# scripts/dist.sh sets the variables.
name: snakeduel
version: ${VERSION}
version_schema: none
arch: ${ARCH}
section: games
maintainer: The Snake Duel project
description: |
  Two-player Snake: against the computer, on one keyboard, or to watch
  It also has an arena that measures players, and speaks the Battlesnake API.
depends:
  - libc6 (>= ${GLIBC})
  - libgl1
  - libx11-6
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxkbcommon0
  - libxrandr2
recommends:
  - libpulse0 | libasound2
contents:
  - src: ${BUNDLE}/snakeduel
    dst: /usr/bin/snakeduel
    expand: true
  - src: scripts/packaging/snakeduel.desktop
    dst: /usr/share/applications/snakeduel.desktop
  - src: docs/pictures/icon.png
    dst: /usr/share/icons/hicolor/256x256/apps/snakeduel.png
  - src: ${BUNDLE}/THIRD-PARTY-NOTICES.txt
    dst: /usr/share/doc/snakeduel/copyright
    expand: true
  - src: README.md
    dst: /usr/share/doc/snakeduel/README.md
  - src: CHANGELOG.md
    dst: /usr/share/doc/snakeduel/CHANGELOG.md
  - src: docs
    dst: /usr/share/doc/snakeduel/docs
    type: tree
