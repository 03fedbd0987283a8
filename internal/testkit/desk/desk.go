//go:build linux

// Package desk runs the real game on a virtual X display and works it with real keys and clicks,
// for the window tests, the window benchmark and the pictures.
package desk

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// patience is how long anything may take on a loaded machine.
const patience = 60 * time.Second

const wine = "wine"

// Desk is one Xvfb display and a folder. Its methods report trouble through fail, which must not return.
type Desk struct {
	Dir     string
	Env     []string // added to that of every program
	fail    func(...any)
	running []*exec.Cmd
	closed  chan struct{}
}

// Build compiles a main package into dir as make would, and gives the program's path.
func Build(dir, pkg string) (string, error) {
	path := filepath.Join(dir, filepath.Base(pkg))
	if out, err := exec.Command("go", "build", "-tags", "x11", "-o", path, pkg).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return path, nil
}

// New starts a display of that size, with no window manager. The options are Xvfb's.
func New(width, height int, fail func(...any), options ...string) *Desk {
	d := &Desk{fail: fail, closed: make(chan struct{})}
	var err error
	d.Dir, err = os.MkdirTemp("", "snakeduel-desk-")
	d.check(err)
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", d.Dir, "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	server.Args = append(server.Args, options...)
	out, err := server.StdoutPipe()
	d.check(err)
	d.Start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)
	d.Env = []string{"DISPLAY=:" + strings.TrimSpace(number), "WAYLAND_DISPLAY=", "XDG_SESSION_TYPE=x11", "SNAKEDUEL_HOME=" + d.Home()}
	d.Env = append(d.Env, "SNAKEDUEL_LISTEN=127.0.0.1:0") // whatever keys are pressed
	d.Do("mousemove", "1", "1")
	return d
}

// Close ends all that the desk started.
func (d *Desk) Close() {
	for _, cmd := range slices.Backward(d.running) {
		_ = cmd.Process.Signal(syscall.SIGTERM) // it may have ended already
		_, _ = cmd.Process.Wait()
	}
	close(d.closed)
	d.check(os.RemoveAll(d.Dir))
}

func (d *Desk) check(err error) {
	if err != nil {
		d.fail(err)
	}
}

// Start starts a program that ends with the desk.
func (d *Desk) Start(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	// That signal comes when the starting thread ends, as any does that a computer player has
	// thought on. So one thread is kept for the program until the desk closes.
	started := make(chan error)
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		started <- cmd.Start()
		<-d.closed
	}()
	d.check(<-started)
	d.running = append(d.running, cmd)
}

// Home is where the game keeps its files.
func (d *Desk) Home() string { return filepath.Join(d.Dir, "home") }

// Command is a program on this display. Wine runs one that is for Windows.
func (d *Desk) Command(name string, args ...string) *exec.Cmd {
	if ext := filepath.Ext(name); ext == ".exe" || ext == ".com" {
		name, args = wine, append([]string{name}, args...)
	}
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = append(os.Environ(), d.Env...), d.Dir
	return cmd
}

// Run runs a program to its end, and gives what it printed.
func (d *Desk) Run(name string, args ...string) string {
	cmd, out := d.Command(name, args...), d.scratchFile()
	defer out.Close()
	cmd.Stdout, cmd.Stderr = out, out
	if err := cmd.Run(); err != nil {
		d.fail(fmt.Sprintf("%s %s: %v\n%s", name, strings.Join(args, " "), err, d.read(out)))
	}
	return strings.TrimSpace(d.read(out))
}

// scratchFile takes a program's output. A pipe would stay open for as long as Wine's services run.
func (d *Desk) scratchFile() *os.File {
	file, err := os.CreateTemp(d.Dir, "output-")
	d.check(err)
	return file
}

func (d *Desk) read(file *os.File) string {
	text, err := os.ReadFile(file.Name())
	d.check(err)
	return string(text)
}

// Do runs xdotool.
func (d *Desk) Do(args ...string) string { return d.Run("xdotool", args...) }

// Keys taps keys, by their X names, with no delay at all.
func (d *Desk) Keys(keys ...string) { d.Do(append([]string{"key", "--delay", "0"}, keys...)...) }

// Tap is xdotool's words for a click with no delay, as a touchpad makes it.
func Tap(at image.Point) []string {
	return []string{"mousemove", fmt.Sprint(at.X), fmt.Sprint(at.Y), "click", "--delay", "0", "1"}
}

// Click taps there.
func (d *Desk) Click(at image.Point) { d.Do(Tap(at)...) }

// Panel is the height of the bar that the window manager keeps free at the foot of the screen.
const Panel = 48

// MaximiseKey has the window manager maximise a window, or restore it.
const MaximiseKey = "super+m"

const managerSettings = `<openbox_config xmlns="http://openbox.org/3.4/rc">
	<margins><bottom>%d</bottom></margins>
	<keyboard><keybind key="W-m"><action name="ToggleMaximize"/></keybind></keyboard>
</openbox_config>`

// Scale sets the desktop's, in percent, for the programs that start afterwards.
func (d *Desk) Scale(percent int) {
	d.Run("xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", fmt.Sprintf("Xft.dpi: %d", 96*percent/100))
}

// Manage starts a window manager, which focus, minimising and fullscreen need.
func (d *Desk) Manage() {
	settings, sign := filepath.Join(d.Dir, "openbox.xml"), filepath.Join(d.Dir, "managed")
	d.check(os.WriteFile(settings, fmt.Appendf(nil, managerSettings, Panel), 0o600))
	d.Start(d.Command("openbox", "--config-file", settings, "--startup", "touch "+sign))
	d.Until("the window manager", func() bool {
		_, err := os.Stat(sign)
		return err == nil
	})
}

// Until waits for something to hold.
func (d *Desk) Until(what any, holds func() bool) {
	for began := time.Now(); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > patience {
			d.fail(fmt.Sprint("gave up waiting for ", what))
		}
	}
}
