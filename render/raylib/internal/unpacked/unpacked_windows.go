// Package unpacked removes a library that an interrupted start left half unpacked. Without cgo,
// raylib-go and its ffi unpack theirs only if no such file exists, and panic if it does not load.
//
// They do so as they are initialised, so this package must come first. It does while it imports
// only syscall: Go takes the first package by name whose imports are done, and they both need time.
package unpacked

import "syscall"

// libraries lie under the user's cache folder.
var libraries = [...]string{
	`github.com\gen2brain\raylib-go\6.0\raylib.dll`,
	`github.com\jupiterrider\ffi\libffi\3.5.1\libffi-8.dll`,
}

func init() {
	cache, _ := syscall.Getenv("LocalAppData")
	if cache == "" {
		return
	}
	for _, library := range libraries {
		if _, err := syscall.LoadLibrary(cache + `\` + library); err != nil {
			_ = syscall.Unlink(cache + `\` + library) // on a first start there is none
		}
	}
}
