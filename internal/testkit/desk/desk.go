//go:build linux

// Package desk runs the real game on a virtual X display and works it with real keys and clicks,
// for the window tests, the window benchmark and the pictures.
package desk

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// patience is how long anything may take on a loaded machine.
const patience = 60 * time.Second

// Desk is one Xvfb display and a folder. Its methods report trouble through fail, which must not return.
type Desk struct {
	Dir     string
	display string
	fail    func(...any)
	running []*exec.Cmd
}

// Build compiles a main package into dir as make would, and gives the program's path.
func Build(dir, pkg string) (string, error) {
	path := filepath.Join(dir, filepath.Base(pkg))
	if out, err := exec.Command("go", "build", "-tags", "x11", "-o", path, pkg).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return path, nil
}

// New starts a display of that size, with no window manager.
func New(width, height int, fail func(...any)) *Desk {
	d := &Desk{fail: fail}
	var err error
	d.Dir, err = os.MkdirTemp("", "snakeduel-desk-")
	d.check(err)
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", d.Dir, "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	out, err := server.StdoutPipe()
	d.check(err)
	d.start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)
	d.display = ":" + strings.TrimSpace(number)
	d.Do("mousemove", "1", "1")
	return d
}

// Close ends all that the desk started.
func (d *Desk) Close() {
	for _, cmd := range slices.Backward(d.running) {
		_ = cmd.Process.Signal(syscall.SIGTERM) // it may have ended already
		_, _ = cmd.Process.Wait()
	}
	d.check(os.RemoveAll(d.Dir))
}

func (d *Desk) check(err error) {
	if err != nil {
		d.fail(err)
	}
}

func (d *Desk) start(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	d.check(cmd.Start())
	d.running = append(d.running, cmd)
}

// Home is where the game keeps its files.
func (d *Desk) Home() string { return filepath.Join(d.Dir, "home") }

// Command is a program on this display.
func (d *Desk) Command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = append(os.Environ(), "DISPLAY="+d.display, "WAYLAND_DISPLAY=", "SNAKEDUEL_HOME="+d.Home()), d.Dir
	return cmd
}

// Run runs a program to its end, and gives what it printed.
func (d *Desk) Run(name string, args ...string) string {
	out, err := d.Command(name, args...).CombinedOutput()
	if err != nil {
		d.fail(fmt.Sprintf("%s %s: %v\n%s", name, strings.Join(args, " "), err, out))
	}
	return strings.TrimSpace(string(out))
}

// Do runs xdotool.
func (d *Desk) Do(args ...string) string { return d.Run("xdotool", args...) }

// Keys taps keys, by their X names, with no delay at all.
func (d *Desk) Keys(keys ...string) { d.Do(append([]string{"key", "--delay", "0"}, keys...)...) }

// Click taps the mouse with no delay, as a touchpad does.
func (d *Desk) Click(at image.Point) {
	d.Do("mousemove", fmt.Sprint(at.X), fmt.Sprint(at.Y), "click", "--delay", "0", "1")
}

// Manage starts a window manager, which focus, minimising and fullscreen need.
func (d *Desk) Manage() {
	sign := filepath.Join(d.Dir, "managed")
	d.start(d.Command("openbox", "--startup", "touch "+sign))
	d.Until("the window manager", func() bool {
		_, err := os.Stat(sign)
		return err == nil
	})
}

// Until waits for something to hold.
func (d *Desk) Until(what string, holds func() bool) {
	for began := time.Now(); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > patience {
			d.fail("gave up waiting for ", what)
		}
	}
}

// Screen is the display's memory, live.
type Screen struct {
	pixels []byte
	stride int
	bounds image.Rectangle
}

// Screen maps the file in which Xvfb draws, which is in the XWD format.
func (d *Desk) Screen() *Screen {
	file, err := os.Open(filepath.Join(d.Dir, "Xvfb_screen0"))
	d.check(err)
	defer file.Close()
	info, err := file.Stat()
	d.check(err)
	data, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	d.check(err)
	field := func(i int) int { return int(binary.BigEndian.Uint32(data[4*i:])) }
	const headerSize, width, height, bitsPerPixel, stride, colours, colourSize = 0, 4, 5, 11, 12, 19, 12
	if field(bitsPerPixel) != 32 {
		d.check(errors.New("the display does not have 32 bits a pixel"))
	}
	return &Screen{data[field(headerSize)+field(colours)*colourSize:], field(stride), image.Rect(0, 0, field(width), field(height))}
}

// At is a pixel as it is now.
func (s *Screen) At(x, y int) color.RGBA {
	p := s.pixels[y*s.stride+4*x:]
	return color.RGBA{p[2], p[1], p[0], 255}
}

// Shot is a copy of the whole screen.
func (s *Screen) Shot() *image.RGBA {
	still := Screen{append([]byte(nil), s.pixels...), s.stride, s.bounds}
	shot := image.NewRGBA(s.bounds)
	for y := range s.bounds.Dy() {
		for x := range s.bounds.Dx() {
			shot.SetRGBA(x, y, still.At(x, y))
		}
	}
	return shot
}
