package atomicfile

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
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

// Same reports whether two paths lead to one file, or would once it is written.
// It sees through symbolic and hard links, and through letter case where the file
// system ignores that. An empty path leads nowhere.
func Same(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	if _, err := os.Stat(a); err == nil {
		return sameExisting(a, b)
	}
	targetA, errA := Target(a)
	targetB, errB := Target(b)
	if errA != nil || errB != nil {
		return a == b
	}
	dir := filepath.Dir(targetA)
	return sameExisting(dir, filepath.Dir(targetB)) && sameName(dir, filepath.Base(targetA), filepath.Base(targetB))
}

func sameExisting(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// sameName reports whether a folder takes two names for one. Only its file system
// knows, so sameName makes a file under one name in a scratch folder there, and
// looks for it under the other.
func sameName(dir, a, b string) bool {
	if a == b {
		return true
	}
	scratch := filepath.Join(dir, draftName())
	if os.Mkdir(scratch, 0o700) != nil {
		return false // then neither name can be written
	}
	defer os.Remove(scratch)
	probe, err := create(filepath.Join(scratch, a))
	if err != nil {
		return false
	}
	defer discard(probe)
	_, err = os.Stat(filepath.Join(scratch, b))
	return err == nil
}
