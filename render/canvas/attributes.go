package canvas

import "unsafe"

// VertexSize is in bytes.
const VertexSize = int(unsafe.Sizeof(Vertex{}))

// Attribute is an input of the vertex shader: Count floats, or bytes that stand for 0 to 1.
type Attribute struct {
	Offset uintptr // in a Vertex
	Count  int
	Bytes  bool
}

// Attributes lists them by their location in the shader.
var Attributes = [...]Attribute{
	{unsafe.Offsetof(Vertex{}.Position), 4, false},
	{unsafe.Offsetof(Vertex{}.Form), 4, false},
	{unsafe.Offsetof(Vertex{}.Fill), 4, true},
	{unsafe.Offsetof(Vertex{}.Accent), 4, true},
	{unsafe.Offsetof(Vertex{}.Rim), 4, true},
	{unsafe.Offsetof(Vertex{}.Stretch), 1, false},
}
