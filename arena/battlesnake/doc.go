// Package battlesnake connects package arena to Battlesnake, the game in which
// web servers play Snake against each other. It speaks version 1 of the protocol.
// This project is not affiliated with Battlesnake.
//
//   - [Handler] makes an [arena.Bot] a Battlesnake server.
//   - [Remote] makes a Battlesnake server an [arena.Bot], for [arena.Play].
//   - [Decode] turns one request into an [arena.Game].
//   - [LoadRecord] and [Record.Save] read and write game files.
//
// A whole server is one call:
//
//	handler := battlesnake.Handler(battlesnake.Info{Author: "me"},
//		func() arena.Bot { return &arena.Strong{} })
//	log.Fatal(http.ListenAndServe("127.0.0.1:8000", handler))
//
// # Coordinates
//
// Battlesnake counts y from the bottom row, and this module from the top. The
// package flips the rows both ways, so a board looks the same in both, and
// Battlesnake's "up" is [snake.Up]. Its (x,y) is (x,height-1-y) here.
//
// # Rules
//
// The rulesets are standard, solo, wrapped, constrictor, wrapped_constrictor and
// royale. Any other name is standard, as it is to the official engine. Every map's
// hazards and food arrive with each request, but looking ahead knows only how the
// standard, royale and snail_mode maps add more. The last comes as [arena.Snail].
//
// # Deaths
//
// Only a ladder game says how a snake died. Elsewhere [Handler] and [LoadRecord] work
// it out from the turns before and after, assuming that no snake turned back on its
// own neck if anything else explains its death. Where more than one cause fits, the
// cause is [Trapped] or [Unknown].
package battlesnake
