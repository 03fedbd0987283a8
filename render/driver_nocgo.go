//go:build !cgo && !headless

package render

// Without cgo the graphics driver is out of reach. These builds are for desktops with vsync,
// where the swap both finishes a picture and times it.

func finishDrawing()   {}
func releaseCompiler() {}
