// The part of GLFW 3.4 that the game calls. raylib links it, and keeps its header out of reach.

enum { GLFW_RELEASE, GLFW_PRESS, GLFW_REPEAT };
enum {
	GLFW_MOUSE_BUTTON_LEFT = 0,
	GLFW_MOD_ALT = 4,
	GLFW_DONT_CARE = -1,
	GLFW_PLATFORM_COCOA = 0x60002,
	GLFW_PLATFORM_WAYLAND = 0x60003,
};

typedef struct { int width, height, redBits, greenBits, blueBits, refreshRate; } GLFWvidmode;
typedef void (*GLFWproc)(void);

int glfwGetPlatform(void);
void *glfwGetCurrentContext(void);
GLFWproc glfwGetProcAddress(const char *);

void **glfwGetMonitors(int *count);
const GLFWvidmode *glfwGetVideoMode(void *monitor);
void glfwGetMonitorWorkarea(void *monitor, int *x, int *y, int *width, int *height);
void glfwGetMonitorContentScale(void *monitor, float *x, float *y);

void glfwGetWindowContentScale(void *window, float *x, float *y);
void glfwGetWindowFrameSize(void *window, int *left, int *top, int *right, int *bottom);
void glfwGetWindowPos(void *window, int *x, int *y);
void glfwGetWindowSize(void *window, int *width, int *height);
void glfwSetWindowMonitor(void *window, void *monitor, int x, int y, int width, int height, int refreshRate);

GLFWproc glfwSetKeyCallback(void *window, GLFWproc);
GLFWproc glfwSetCharCallback(void *window, GLFWproc);
GLFWproc glfwSetCursorPosCallback(void *window, GLFWproc);
GLFWproc glfwSetMouseButtonCallback(void *window, GLFWproc);
GLFWproc glfwSetScrollCallback(void *window, GLFWproc);
GLFWproc glfwSetWindowRefreshCallback(void *window, GLFWproc);
GLFWproc glfwSetWindowContentScaleCallback(void *window, GLFWproc);
