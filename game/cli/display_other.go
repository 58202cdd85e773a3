//go:build !linux

package cli

// checkX11 has nothing to look at beyond DISPLAY here.
func checkX11() error { return nil }
