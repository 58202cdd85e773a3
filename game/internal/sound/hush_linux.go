package sound

import "github.com/ebitengine/purego"

// hushDriver stops ALSA from filling the terminal with complaints when there is
// no sound card. Its error handler becomes one of its own functions that takes
// no arguments and does nothing, as the handler is variadic and Go's callbacks
// cannot be.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_NOW)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	if harmless, err := purego.Dlsym(alsa, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, harmless)
	}
}
