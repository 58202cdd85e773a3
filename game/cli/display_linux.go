package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/ebitengine/purego"
)

// checkX11 loads the libraries that the window loads at run time, and connects
// to the display as it would.
func checkX11() error {
	var missing []string
	for _, name := range []string{"libX11.so.6", "libGL.so.1", "libXrandr.so.2", "libXcursor.so.1", "libXi.so.6", "libXinerama.so.1"} {
		if _, err := purego.Dlopen(name, purego.RTLD_LAZY); err != nil {
			missing = append(missing, name)
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("%s cannot be loaded; on Debian or Ubuntu install libx11-6 libgl1 libxrandr2 libxcursor1 libxi6 libxinerama1", strings.Join(missing, ", "))
	}
	x11, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		return err
	}
	var open func(name *byte) uintptr
	var closeDisplay func(display uintptr) int32
	purego.RegisterLibFunc(&open, x11, "XOpenDisplay")
	purego.RegisterLibFunc(&closeDisplay, x11, "XCloseDisplay")
	display := open(nil)
	if display == 0 {
		return fmt.Errorf("the display %s does not answer; check DISPLAY, or start the game from a desktop session", os.Getenv("DISPLAY"))
	}
	closeDisplay(display)
	return nil
}
