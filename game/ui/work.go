package ui

import (
	"slices"

	"ville/game/internal/crash"
	"ville/game/runner"
)

// background does work on another goroutine. The function that it returns, if
// any, is run at the start of a later frame.
func (a *App) background(work func() func()) {
	a.workers.Go(func() {
		var result func()
		defer func() {
			if v := recover(); v != nil {
				err := crash.New(v)
				result = func() { a.fail(err) }
			}
			a.mu.Lock()
			defer a.mu.Unlock()
			if result != nil {
				a.results = append(a.results, result)
			}
		}()
		result = work()
	})
}

// task is a save or load that the runner is doing, and what to do when it ends.
type task struct {
	*runner.Task
	then func(error)
}

func (a *App) finishWork() {
	a.mu.Lock()
	results := a.results
	a.results = nil
	a.mu.Unlock()
	a.tasks = slices.DeleteFunc(a.tasks, func(t task) bool {
		done, err := t.Poll()
		if done {
			results = append(results, func() { t.then(err) })
		}
		return done
	})
	for _, result := range results {
		result()
	}
}

// await ends the wait when a task does, and goes on only if it succeeded.
func (a *App) await(t *runner.Task, then func()) {
	a.tasks = append(a.tasks, task{t, func(err error) {
		if a.busy = ""; err != nil {
			a.warn(err)
		} else {
			then()
		}
	}})
}
