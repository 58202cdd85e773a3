package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"
)

// emergencySlot keeps a crashed game apart from the player's own saves, since
// its state may be half changed.
const emergencySlot = "emergency"

// crashed turns a panic into a report file, and tries to save the game.
func (a *app) crashed(cause any) {
	report := fmt.Sprintf("ville %s, %s, %s/%s\n%v\n\n%s", version, runtime.Version(), runtime.GOOS, runtime.GOARCH, cause, debug.Stack())
	path := filepath.Join(a.dataDir, "crash-"+time.Now().Format("20060102-150405")+".txt")
	a.warn("the game has crashed: %v", cause)
	if os.MkdirAll(a.dataDir, 0o700) == nil && os.WriteFile(path, []byte(report), 0o600) == nil {
		a.warn("a report is in %s", path)
	}
	if a.game == nil {
		return
	}
	defer func() {
		if recover() != nil {
			a.warn("the game could not be saved")
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Second)
	defer cancel()
	if err := a.game.Save(emergencySlot, nil).Wait(ctx); err != nil {
		a.warn("the game could not be saved: %v", err)
		return
	}
	a.warn("the game was saved; continue it with --slot %s", emergencySlot)
}
