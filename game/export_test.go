//go:build unix

package game

// PlayWrapped lets a benchmark time the frames.
var PlayWrapped = play
