package replay

// Pending is work in the background, for a frame to poll.
type Pending[T any] struct {
	done  chan struct{}
	value T
	err   error
}

// Go starts work on a goroutine of its own.
func Go[T any](work func() (T, error)) *Pending[T] {
	p := &Pending[T]{done: make(chan struct{})}
	go func() {
		defer close(p.done)
		p.value, p.err = work()
	}()
	return p
}

// Poll gives the outcome once the work has ended. It never blocks.
func (p *Pending[T]) Poll() (value T, done bool, err error) {
	select {
	case <-p.done:
		return p.value, true, p.err
	default:
		return value, false, nil
	}
}

func (p *Pending[T]) wait() {
	if p != nil {
		<-p.done
	}
}
