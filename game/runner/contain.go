package runner

import "fmt"

// contain turns a panic into an error that opens with what. On a worker's
// goroutine a panic would end the program, with no chance to save. It must be
// deferred directly.
func contain(err *error, what string) {
	if v := recover(); v != nil {
		*err = fmt.Errorf("%s: %v", what, v)
	}
}
