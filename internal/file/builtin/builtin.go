// Package builtin holds the files of the built-in levels.
//
// Package level reads them for its Builtin function. The front-ends read them
// as they read an app's own levels, so that the app's modes can be played there.
package builtin

import "embed"

// Files has one file for each level, called NAME.txt.
//
//go:embed *.txt
var Files embed.FS
