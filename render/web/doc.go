// Package web is the back end for a browser: WebGL2, the page's events and Web Audio. It is built
// for js/wasm, and expects the page of internal/site.
package web
