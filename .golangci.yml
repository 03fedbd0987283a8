version: "2"

run:
  allow-parallel-runners: true
  build-tags: [x11] # as make builds, so that raylib is compiled once

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - dupl
    - durationcheck
    - errorlint
    - exhaustive
    - forbidigo
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - intrange
    - makezero
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (io.Closer).Close
        - (*os.File).Close
        - (*archive/zip.ReadCloser).Close
        - (*debug/pe.File).Close
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: \.(SetWindowSize|DrawCircleLinesV|SetMatrixModelview)$
          pkg: raylib-go/raylib$
          msg: without cgo (Windows and macOS builds) it panics or is bound to the wrong function
        - pattern: \.IsKeyPressed$
          pkg: raylib-go/raylib$
          msg: it misses short taps, so drain GetKeyPressed instead
        - pattern: \.TakeScreenshot$
          pkg: raylib-go/raylib$
          msg: it fails on absolute paths, so use LoadImageFromScreen
        - pattern: \.NewWave$
          pkg: raylib-go/raylib$
          msg: unloading such a wave aborts the process, so use LoadWaveFromMemory
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      checks: [all, -ST1005] # an error's second line is a sentence that gives the remedy
    revive:
      enable-default-rules: true
      rules:
        - name: error-strings
          disabled: true

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [snakeduel]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
