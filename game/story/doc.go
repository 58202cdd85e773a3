// Package story reads a world and tells what has happened in it: the trail of a
// rumour, the reasons for a deed, goals, hints and the morning paper. It changes
// nothing in the world.
//
// "The limit" is the player's choice to see only what they have learned for
// themselves. [Hidden] and visibleLog apply it for the rest of the package.
package story
