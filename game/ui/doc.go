// Package ui is everything in the window but the town itself: the menus, the
// panels over the town, and the player's controls.
//
// It works in immediate mode. On every frame [App.Update] lays out what is on
// screen with package kit, and each widget's call reports whether it was pressed.
//
// An [App] has a stack of menus and at most one session, which is a world on
// screen: the player's game, a replay, or the town behind the title. A menu
// stops the game. A panel is shown beside it, at the side or in the dock.
//
// Everything belongs to the frame's goroutine. Whatever could block goes through
// App.background, whose result is applied at the start of a later frame.
package ui
