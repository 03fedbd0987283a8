// Winicon writes the game's icon to standard output as a Windows .ico file, for make dist.
package main

import (
	"bytes"
	"encoding/binary"
	"image/png"
	"log"
	"os"

	"snakeduel/render/scene"
)

func main() {
	const headerSize, entrySize, isIcon, planes, bitsPerPixel = 6, 16, 1, 1, 32
	sides, le := []int{16, 24, 32, 48, 64, 256}, binary.LittleEndian
	index := le.AppendUint16([]byte{0, 0, isIcon, 0}, uint16(len(sides)))
	var pictures bytes.Buffer
	for _, side := range sides {
		start := pictures.Len()
		if err := png.Encode(&pictures, scene.Icon(side)); err != nil {
			log.Fatal(err)
		}
		index = append(index, byte(side), byte(side), 0, 0, planes, 0, bitsPerPixel, 0) // 0 stands for 256
		index = le.AppendUint32(index, uint32(pictures.Len()-start))
		index = le.AppendUint32(index, uint32(headerSize+entrySize*len(sides)+start))
	}
	if _, err := os.Stdout.Write(append(index, pictures.Bytes()...)); err != nil {
		log.Fatal(err)
	}
}
