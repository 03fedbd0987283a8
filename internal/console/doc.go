// Package console sees to it that a person gets the program's words. That takes work only on
// Windows, where a program that opens no console when it is double-clicked has none in a terminal
// either.
package console
