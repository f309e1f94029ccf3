package atomicfile

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// maxLinks is more links in a row than any system follows.
const maxLinks = 255

// Target returns the file that path leads to, with no symbolic link left in it.
// The file need not exist, but its folder must.
func Target(path string) (string, error) {
	for range maxLinks {
		// Split leaves "link/.." alone. Dir would drop both parts, and so name
		// another folder than the system does.
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(cmp.Or(dir, "."))
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		next, err := os.Readlink(path)
		if err != nil {
			return path, nil // it is not a link
		}
		path = next
		if !filepath.IsAbs(next) {
			path = dir + string(filepath.Separator) + next
		}
	}
	return "", errors.New("its symbolic links go round in a circle")
}

// Same reports whether two paths lead to one file, or may once it is written. It sees
// through symbolic and hard links. Two new names that differ only in letter case count
// as one, as they are on many disks. An empty path leads nowhere.
func Same(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil || errB == nil {
		return os.SameFile(infoA, infoB)
	}
	targetA, errA := Target(a)
	targetB, errB := Target(b)
	if errA != nil || errB != nil {
		return a == b
	}
	return strings.EqualFold(filepath.Base(targetA), filepath.Base(targetB)) &&
		Same(filepath.Dir(targetA), filepath.Dir(targetB))
}
