package settings

import (
	"snakeduel/internal/fileformat"
	"snakeduel/internal/view"
)

// WindowFormat is the kind of file that holds how the window stood. Version 1 has only the size.
var WindowFormat = fileformat.Format{Name: "window", Version: 2, MaxBytes: 1 << 20}

// maxWindowSide is more than any screen has.
const maxWindowSide = 1 << 14

type windowFile struct {
	fileformat.Header
	Width      int  `json:"width"`
	Height     int  `json:"height"`
	Fullscreen bool `json:"fullscreen"`
	Maximised  bool `json:"maximised"`
}

// EncodeWindow is the window as a file.
func EncodeWindow(w view.Window) []byte {
	return fileformat.Marshal(windowFile{WindowFormat.Header(), w.Width, w.Height, w.Fullscreen, w.Maximised})
}

// DecodeWindow reads any version of that. It leaves out a size that no window can have.
func DecodeWindow(data []byte) (view.Window, error) {
	var file windowFile
	err := WindowFormat.Unmarshal(data, &file)
	if min(file.Width, file.Height) <= 0 || max(file.Width, file.Height) > maxWindowSide {
		file.Width, file.Height = 0, 0
	}
	return view.Window{Width: file.Width, Height: file.Height, Fullscreen: file.Fullscreen, Maximised: file.Maximised}, err
}
