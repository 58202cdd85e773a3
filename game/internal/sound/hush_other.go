//go:build !linux

package sound

// hushDriver has nothing to do: only Linux's driver writes to the terminal.
func hushDriver() {}
