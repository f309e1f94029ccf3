// Package browsertest plays the browser game in headless Chromium, from its server
// and from its static site. It is a module of its own, so that the browser's driver
// stays out of the library's go.mod.
//
// It finds the browser as "chromium" on the PATH, or at $CHROMIUM. On Linux it
// also plays briefly in Firefox and WebKitGTK, if .ci/browser has installed them.
package browsertest
