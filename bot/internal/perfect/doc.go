// Package perfect plans the moves of bot.Perfect, which always fills the board.
//
// # Streets and tours
//
// The floor is cut into blocks of 2x2 cells, and every row and column is made
// one-way, so that traffic circles each block. A cell then has at most two
// exits: one stays in its block, and the other leads to the next block.
//
// Left alone, each block is a small cycle. Where two blocks lie side by side,
// changing two exits joins their cycles into one:
//
//	. < .   . < .       . < . < . < .
//	v   ^   v   ^       v           ^
//	. > .   . > .       . > . > . > .
//	  two cycles           joined
//
// If the joins form a tree that takes in every block, the result is one cycle
// through every cell. That is called a tour.
//
// # The invariant
//
// A snake that keeps to the streets settles some of the joins. It needs a join
// where it crosses between two blocks, and it rules one out where it runs along a
// block's side. The invariant is that the snake lies along some tour. Here H is
// the head and T is the tail:
//
//	. < . < . < .       . < . < . < .
//	v           ^       v           ^
//	.   o > o > H       .   o > o > H
//	v   ^               v   ^
//	.   o < o < T       .   o   . < .
//	v           ^       v   ^   v   ^
//	. > . > . > .       . > T   . > .
//	  it holds           it is broken
//
// On the right the body has ruled out both joins of the last block, so no tour
// can get there until the tail has moved on.
//
// The invariant holds at the start and after every meal. The cell ahead on the
// tour is free until the board is full, so there is always a path to the next
// apple that keeps it, however much the snake then grows. That is the sure path.
// Apples appear only at meals, so nothing can upset a path on the way.
//
// # Posts and loops
//
// The planner never builds a tour. It only needs to know that one exists, and
// posts tell it so. A post stands at the centre of each block, and at each corner
// where blocks meet. All the corners on the rim count as one post.
//
// A move between two blocks ties their centres together. A move along a block's
// side ties two corners together, like a fence. A tour exists as long as the ties
// of the body close no loop: a loop of centres is no tree, and a loop of corners
// fences some blocks in. On the right above, the fence runs from rim to rim.
//
// # Shorter paths
//
// The search looks for a path that is better than the sure one. Such a path may
// close a loop, if the tail has undone the loop by the time that the snake eats.
//
// A game may be saved while a loop is closed, and a new planner must then find
// its own way on. It looks for an escape: moves that eat nothing until the loop is
// gone. A path is taken only if an escape is found from every position along it,
// so every position of the bot's own games can be resumed.
package perfect
