package console

import (
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/windows"
)

var (
	kernel32          = windows.NewLazySystemDLL("kernel32.dll")
	attachConsole     = kernel32.NewProc("AttachConsole")
	setControlHandler = kernel32.NewProc("SetConsoleCtrlHandler")
)

// Open gives the standard error stream, and the way to end the program. With nowhere to write, a
// failure is told in a dialog. Ctrl-C in a terminal that had to be joined calls interrupt.
func Open(interrupt func()) (stderr io.Writer, exit func(status int)) {
	joinTerminal(interrupt)
	if usable(os.Stderr) {
		return os.Stderr, os.Exit
	}
	d := &dialog{}
	return d, d.exit
}

// joinTerminal does nothing in a build that has a console, or when no terminal started the program.
func joinTerminal(interrupt func()) {
	const parent = ^uint32(0)
	hasOut, hasErr := usable(os.Stdout), usable(os.Stderr) // a pipe or a file stays as it is
	if joined, _, _ := attachConsole.Call(uintptr(parent)); joined == 0 {
		return
	}
	if screen, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		if !hasOut {
			os.Stdout = screen
		}
		if !hasErr {
			os.Stderr = screen
		}
	}
	// Joining drops the handler that gives Go its signals. If this fails, Ctrl-C ends the program at once.
	_, _, _ = setControlHandler.Call(windows.NewCallback(func(event uintptr) uintptr {
		if interrupt(); uint32(event) >= windows.CTRL_CLOSE_EVENT {
			time.Sleep(time.Minute) // returning would end the program before it has saved
		}
		return 1
	}), 1)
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
