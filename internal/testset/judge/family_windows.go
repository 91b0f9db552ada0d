package judge

import (
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	getMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

// A family is a program and its children, in a job.
type family struct {
	program     *os.Process
	job, handle windows.Handle // the handle keeps the program's figures after its end
}

// start holds the program back until it is in the job, so that no child escapes. Its
// own process group keeps Ctrl-C from reaching it first, which would look like a crash.
func start(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_SUSPENDED}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	f := &family{program: cmd.Process}
	if err := f.enterJob(); err != nil {
		f.kill()
		f.release()
		return nil, err
	}
	return f, nil
}

func (f *family) enterJob() (err error) {
	if f.job, err = windows.CreateJobObject(nil, nil); err != nil {
		return err
	}
	// The job ends with us, and a crash in it opens no dialog.
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if _, err := windows.SetInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		return err
	}
	if f.handle, err = windows.OpenProcess(windows.PROCESS_ALL_ACCESS, false, uint32(f.program.Pid)); err != nil {
		return err
	}
	if err := windows.AssignProcessToJobObject(f.job, f.handle); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(f.handle)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// kill's calls fail only if their target has ended.
func (f *family) kill() {
	_ = windows.TerminateJobObject(f.job, 1)
	_ = f.program.Kill()
}

func (f *family) release() {
	_ = windows.CloseHandle(f.handle)
	_ = windows.CloseHandle(f.job)
}

// memory adds up working sets. The job's own figure is of memory committed, which
// would count the untouched part of a large array.
func (f *family) memory() (sum int64) {
	var list struct { // JOBOBJECT_BASIC_PROCESS_ID_LIST
		assigned, count uint32
		pids            [1024]uintptr
	}
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	for _, pid := range list.pids[:list.count] {
		if process, err := windows.OpenProcess(windows.PROCESS_QUERY_INFORMATION|windows.PROCESS_VM_READ, false, uint32(pid)); err == nil {
			sum += peakOf(process)
			_ = windows.CloseHandle(process)
		}
	}
	return sum
}

func (f *family) programPeak(*os.ProcessState) int64 { return peakOf(f.handle) }

func peakOf(process windows.Handle) int64 {
	var counters struct { // PROCESS_MEMORY_COUNTERS
		size, pageFaults uint32
		peakWorkingSet   uintptr
		_                [7]uintptr
	}
	_, _, _ = getMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters)) // a failure leaves 0
	return int64(counters.peakWorkingSet)
}

// setStackLimit can give a program no stack: on Windows the linker sets its size.
func setStackLimit(int64) int64 { return 0 }

func mayBeStackOverflow(exit *os.ProcessState) bool {
	return windows.NTStatus(exit.ExitCode()) == windows.STATUS_STACK_OVERFLOW
}
