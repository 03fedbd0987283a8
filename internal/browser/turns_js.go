package main

import (
	"strconv"
	"syscall/js"
	"time"

	"snakeduel/render/web"
)

// One tab's writes reach another's localStorage in order, but late, and plain http has no locks.
// So tabs take turns within a transaction of IndexedDB, and count the turns in both places: a tab
// whose counts agree has seen all that was written in the turns before.
const (
	turnsPath  = home + "/turns"
	turnsTable = "turns"
	// patience bounds each wait, since either place can be denied, cleared or stuck by itself.
	patience = 3 * time.Second
	retry    = 20 * time.Millisecond
)

// inTurn does something quick while no other tab does. In haste it does so at once.
func (s *storage) inTurn(do func() error) error {
	opening, err := web.Try(s.database, "open", keyPrefix)
	if err != nil {
		return do()
	}
	opening.Set("onupgradeneeded", makeTable)
	database, ok := s.await(opening)
	if !ok {
		return do()
	}
	defer database.Call("close")
	for deadline := time.Now().Add(patience); ; time.Sleep(retry) {
		transaction, err := web.Try(database, "transaction", turnsTable, "readwrite")
		if err != nil {
			return do()
		}
		table := transaction.Call("objectStore", turnsTable)
		count, ok := s.await(table.Call("get", 0))
		if !ok {
			return do()
		}
		turns := 0
		if count.Truthy() {
			turns = count.Int()
		}
		text, _, _ := s.get(turnsPath)
		if seen, _ := strconv.Atoi(text); seen >= turns || time.Now().After(deadline) {
			if err = do(); err == nil && s.Write(turnsPath, []byte(strconv.Itoa(turns+1))) == nil {
				_, _ = web.Try(table, "put", turns+1, 0) // without it, the next turn only waits for less
			}
			return err
		}
	}
}

var makeTable = js.FuncOf(func(request js.Value, _ []js.Value) any {
	return request.Get("result").Call("createObjectStore", turnsTable)
})

// await gives a request's result, within the event that brings it and so within its transaction.
func (s *storage) await(request js.Value) (result js.Value, ok bool) {
	succeeded := make(chan bool, 1)
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		succeeded <- args[0].Get("type").String() == "success"
		return nil
	})
	defer listener.Release()
	for _, handler := range []string{"onsuccess", "onerror"} {
		request.Set(handler, listener)
		defer request.Set(handler, nil)
	}
	select {
	case ok = <-succeeded:
	case <-s.haste:
	case <-time.After(patience):
	}
	if ok {
		result = request.Get("result")
	}
	return result, ok
}

// inHaste does work without waiting for turns, since a page that is closing gets no more time.
func (s *storage) inHaste(work func()) {
	close(s.haste)
	work()
	s.haste = make(chan struct{})
}
