package scores

import (
	"os"
	"syscall"
)

// tryLock opens the file without sharing it.
func tryLock(path string) (unlock func() error, busy bool, err error) {
	const sharingViolation = syscall.Errno(32)
	name, err := syscall.UTF16PtrFromString(path)
	if err != nil {
		return nil, false, err
	}
	handle, err := syscall.CreateFile(name, syscall.GENERIC_WRITE, 0, nil,
		syscall.OPEN_ALWAYS, syscall.FILE_ATTRIBUTE_NORMAL, 0)
	if err != nil {
		return nil, err == sharingViolation, err
	}
	return os.NewFile(uintptr(handle), path).Close, false, nil
}
