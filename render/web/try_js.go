package web

import (
	"errors"
	"syscall/js"
)

// Try calls a method that the browser may lack or refuse. What it throws comes as a js.Error.
func Try(object js.Value, method string, args ...any) (result js.Value, err error) {
	if !object.Truthy() || !object.Get(method).Truthy() {
		return result, errors.ErrUnsupported
	}
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	return object.Call(method, args...), nil
}

// BytesFor copies data into a Uint8Array.
func BytesFor(data []byte) js.Value {
	array := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// BytesOf copies an ArrayBuffer.
func BytesOf(buffer js.Value) []byte {
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, window.Get("Uint8Array").New(buffer))
	return data
}

// then calls do with a promise's value, or with undefined if it fails.
func then(promise js.Value, do func(js.Value)) {
	var kept, broken js.Func
	settle := func(value js.Value) {
		kept.Release()
		broken.Release()
		do(value)
	}
	kept = js.FuncOf(func(_ js.Value, args []js.Value) any { settle(args[0]); return nil })
	broken = js.FuncOf(func(js.Value, []js.Value) any { settle(js.Undefined()); return nil })
	promise.Call("then", kept, broken)
}
