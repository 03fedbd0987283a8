//go:build cgo && !headless

package raylib

// raylib has no calls for these requests to the graphics driver.

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif
#include "glfw.h"

static void finish(void) { glfwGetProcAddress("glFinish")(); }

static void releaseCompiler(void) {
	GLFWproc release = glfwGetProcAddress("glReleaseShaderCompiler");
	if (release) release(); // OpenGL 3.3 does not promise it
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

// finishDrawing returns once the picture is complete, so that showing it takes no time.
func finishDrawing() { C.finish() }

// releaseCompiler frees the memory of the shader compiler, which comes back if it is needed.
func releaseCompiler() { C.releaseCompiler() }
