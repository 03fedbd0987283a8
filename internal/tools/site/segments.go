package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// What is needed here of WebAssembly's binary format.
const (
	headerSize  = 8
	dataSection = 11
	segmentHead = "\x00\x41" // in memory 0, at the constant that follows
	segmentEnd  = "\x0b"     // of that constant
)

// joinSegments gives a module one data segment, which edit may change. Go's linker cuts the data
// at every run of zeros, and the addresses of its 100,000 pieces pack far worse than the zeros do.
func joinSegments(module []byte, edit func(memory []byte)) ([]byte, error) {
	for rest := cursor(module[headerSize:]); len(rest) > 0; {
		before := module[:len(module)-len(rest)]
		kind := rest.take(1)[0]
		if section := rest.take(rest.number()); kind == dataSection {
			memory, err := initialMemory(section)
			edit(memory)
			joined := append(binary.AppendUvarint([]byte("\x01"+segmentHead+"\x00"+segmentEnd), uint64(len(memory))), memory...)
			return slices.Concat(before, binary.AppendUvarint([]byte{kind}, uint64(len(joined))), joined, rest), err
		}
	}
	return nil, errors.New("the compiled code has no data section")
}

// initialMemory is what a data section puts in memory, from address 0.
func initialMemory(section cursor) (memory []byte, err error) {
	for range section.number() {
		head, address, end := section.take(len(segmentHead)), section.number(), section.take(len(segmentEnd))
		if string(head) != segmentHead || string(end) != segmentEnd {
			return nil, errors.New("the compiled code has a data segment of an unknown kind")
		}
		data := section.take(section.number())
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return memory, nil
}

// cursor is the bytes that are yet to be read.
type cursor []byte

func (c *cursor) take(n int) (taken []byte) {
	taken, *c = (*c)[:n], (*c)[n:]
	return taken
}

func (c *cursor) number() int {
	n, size := binary.Uvarint(*c)
	c.take(size)
	return int(n)
}
