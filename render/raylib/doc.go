// Package raylib is the desktop's back end, and the only importer of raylib: the window, its
// devices, the GPU and the speaker. The build tag headless leaves raylib out.
//
// With cgo, the files named glfw reach past raylib to the GLFW that it links. Without cgo raylib is
// a ready-made library that hides GLFW, and the files named nocgo do what they can instead.
package raylib

// Display opens windows. Its methods must be called on the main goroutine.
type Display struct{}
