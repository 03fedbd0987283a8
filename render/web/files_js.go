package web

import (
	"syscall/js"
	"time"
)

// mostRead is more than any of the game's files may hold, so the rest of a larger one is not needed
// to refuse it.
const mostRead = 10 << 20

func (p *Page) listenToFiles() {
	chooser := element("chooser")
	p.on(chooser, "change", func(js.Value) {
		p.take(chooser.Get("files"))
		chooser.Set("value", "") // so that the same file can be chosen again
	})
	p.on(window, "dragover", prevent)
	p.on(window, "drop", func(event js.Value) {
		prevent(event)
		p.take(event.Get("dataTransfer").Get("files"))
	})
}

func (p *Page) take(files js.Value) {
	if files.Length() == 0 {
		return
	}
	file := files.Index(0)
	then(file.Call("slice", 0, mostRead).Call("arrayBuffer"), func(buffer js.Value) {
		var data []byte
		if buffer.Truthy() {
			data = BytesOf(buffer)
		}
		p.report.Drop(p.Opened(file.Get("name").String(), data))
		p.events.raise()
	})
}

// ChooseFile asks the user for a file, which then comes as if it had been dropped.
func (*Page) ChooseFile() { element("chooser").Call("click") }

// Download gives the user a file.
func (*Page) Download(name string, data []byte) {
	// Without a type, a browser might guess one and add its extension to the name.
	blob := window.Get("Blob").New([]any{BytesFor(data)}, map[string]any{"type": "application/octet-stream"})
	link, address := document.Call("createElement", "a"), window.Get("URL").Call("createObjectURL", blob)
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { window.Get("URL").Call("revokeObjectURL", address) })
}
