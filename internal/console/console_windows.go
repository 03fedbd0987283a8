package console

import (
	"io"
	"os"
	"strings"
	"sync"

	"golang.org/x/sys/windows"
)

var attachConsole = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")

// Open joins the terminal that started the program, if one did, and gives the standard error
// stream and the way to end the program. With nowhere to write, a failure is told in a dialog.
func Open() (stderr io.Writer, exit func(status int)) {
	const parent = ^uint32(0)
	hasOut, hasErr := usable(os.Stdout), usable(os.Stderr) // a pipe or a file stays as it is
	_, _, _ = attachConsole.Call(uintptr(parent))          // without a terminal there is no screen to open
	if screen, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		if !hasOut {
			os.Stdout = screen
		}
		if !hasErr {
			os.Stderr = screen
		}
	}
	if usable(os.Stderr) {
		return os.Stderr, os.Exit
	}
	d := &dialog{}
	return d, d.exit
}

func usable(stream *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(stream.Fd()))
	return kind != windows.FILE_TYPE_UNKNOWN
}

// dialog keeps the end of what was written to it.
type dialog struct {
	sync.Mutex
	text []byte
}

func (d *dialog) Write(text []byte) (int, error) {
	const most = 2000
	d.Lock()
	defer d.Unlock()
	d.text = append(d.text, text...)
	d.text = d.text[max(len(d.text)-most, 0):]
	return len(text), nil
}

func (d *dialog) exit(status int) {
	d.Lock()
	if status != 0 {
		text := windows.StringToUTF16Ptr(strings.ReplaceAll(string(d.text), "\x00", ""))
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Snake Duel"), windows.MB_ICONERROR) // there is no one else to tell
	}
	os.Exit(status)
}
