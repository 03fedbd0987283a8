package online

import "syscall/js"

// fillAtRandom asks the browser as crypto/rand would, without adding that to the download.
func fillAtRandom(data []byte) {
	js.CopyBytesToGo(data, js.Global().Get("crypto").Call("getRandomValues", js.Global().Get("Uint8Array").New(len(data))))
}
