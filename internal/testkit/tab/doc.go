// Package tab runs the game in a headless Chromium, on Linux, with the keys and fingers of a user.
package tab
