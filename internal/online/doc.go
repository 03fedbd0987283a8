// Package online is what a player and a room say to each other, and the player's side of it. It
// opens no connection and reads no clock: both are handed to it, so a browser runs it unchanged.
//
// Only moves cross the wire. Each side, and the room, enters them in a Ledger, where a tick is
// confirmed as soon as both of its moves are in. Play goes in runs: the room starts one when both
// seats stand Ready, and it lasts until a pause, a lost connection or the end of the round.
package online
