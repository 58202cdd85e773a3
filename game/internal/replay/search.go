package replay

import "ville/game/runner"

// search is the finding of a cursor in the background.
type search struct {
	done   chan struct{}
	cursor *runner.Cursor
	err    error
}

func inBackground(find func() (*runner.Cursor, error)) *search {
	s := &search{done: make(chan struct{})}
	go func() {
		defer close(s.done)
		s.cursor, s.err = find()
	}()
	return s
}

// poll gives the outcome once there is one. It never blocks.
func (s *search) poll() (cursor *runner.Cursor, done bool, err error) {
	select {
	case <-s.done:
		return s.cursor, true, s.err
	default:
		return nil, false, nil
	}
}
