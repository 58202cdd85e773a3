package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"ville/game/internal/crash"
)

// crashed handles a panic on the main goroutine. The window catches its own.
func (a *app) crashed(cause any) {
	e := crash.New(cause)
	a.reportCrash(e)
	if a.game != nil {
		e.Rescue(a.game, a.store)
	}
	a.reportRescue(e)
}

// reportCrash writes the stack to a file, in the temporary folder if the data
// folder will not take it.
func (a *app) reportCrash(e *crash.Error) {
	a.warn("%v", e)
	report := fmt.Sprintf("ville %s, %s, %s/%s\n%v\n\n%s", release(), runtime.Version(), runtime.GOOS, runtime.GOARCH, e.Cause, e.Stack)
	path, err := writeReport(a.dataDir, report)
	if err != nil {
		path, err = writeReport(os.TempDir(), report)
	}
	if err != nil {
		a.warn("no report could be written: %v", err)
		return
	}
	a.warn("a report is in %s", path)
}

func (a *app) reportRescue(e *crash.Error) {
	if e.Unsaved != nil {
		a.warn("the game could not be saved: %v", e.Unsaved)
	} else if e.Slot != "" {
		a.warn("the game was saved; continue with ville --slot %s", e.Slot)
	}
}

func writeReport(dir, report string) (path string, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(dir, "crash-"+time.Now().Format("20060102-150405")+"-*.txt")
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(report)
	return file.Name(), errors.Join(err, file.Close())
}

// recordFatalErrors leaves a report of what nothing can recover from, such as
// running out of memory. The runtime needs the file open beforehand, so it is a
// temporary one, which stop removes.
func recordFatalErrors() (stop func()) {
	file, err := os.CreateTemp("", "ville-fatal-*.txt")
	if err != nil {
		return func() {}
	}
	defer file.Close()
	_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // failing that, there is still standard error
	return func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		_ = os.Remove(file.Name())
	}
}
