package lockjudge

import (
	"syscall"
	"unsafe"
)

func cpuNanoseconds() int64 {
	const processCPUTime = 2
	var now syscall.Timespec
	_, _, _ = syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, processCPUTime, uintptr(unsafe.Pointer(&now)), 0)
	return now.Nano()
}
