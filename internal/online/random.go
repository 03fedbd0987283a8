//go:build !js

package online

import "crypto/rand"

func fillAtRandom(data []byte) { rand.Read(data) }
