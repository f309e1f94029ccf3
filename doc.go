// Package snake is an engine for the game of Snake.
//
// Five names are all you need. [New] makes a [Game]. Its options [WithWrap],
// [WithGrowth] and [WithSpeed] set the rules. [Game.Step] takes a direction, and
// returns the next game and the events on the way, such as [Ate] and [Died]:
//
//	const ms = time.Millisecond
//	g, err := snake.New(
//		snake.WithWrap(true), // the edges lead round
//		snake.WithGrowth(3),  // segments for each apple
//		snake.WithSpeed(snake.Accelerating{Start: 200 * ms, Step: 20 * ms, Floor: 60 * ms}),
//	)
//	if err != nil {
//		log.Fatal(err)
//	}
//	g, events := g.Step(snake.Up)
//	for _, event := range events {
//		switch e := event.(type) {
//		case snake.Ate:
//			fmt.Println("ate at", e.Food.At)
//		case snake.Died:
//			fmt.Println("died:", e.Cause)
//		}
//	}
//
// A Game is an immutable value, and has no clock, screen or keyboard. A front-end
// steps it every [Game.Interval] until [Game.Over], and draws its [Game.Body] and
// [Game.Food]. Package [example.com/snake/play] does the timing for you.
//
// # Coordinates
//
// (0,0) is the top left cell. X grows to the right, and Y downward.
//
// A snake starts coiled: all its segments lie on one cell, and unroll as it
// moves. New segments are coiled under the tail in the same way.
//
// A board may have portals, which the snake passes through (see [Portal]), and
// marks, which label cells for a rule (see [Mark]). Use [Board.Next] to find a
// cell's neighbour: it knows about wrapping and portals.
//
// # The order of a step
//
//  1. A game that is over returns itself and no events.
//  2. [Game.Steps] goes up by one.
//  3. The snake moves, inside any rules. [Straight], [Action] and a reversal
//     keep the heading. A wall or an edge kills it, and so does its own body,
//     except a tail that is about to leave. Food under the head is eaten
//     ([Ate]): an apple scores 1 and coils [Game.Growth] segments. Then a coiled
//     segment unrolls, or if there is none, the tail follows.
//  4. A living snake wins if it covers every open cell, has reached the goal,
//     or has cleared the apples.
//  5. If the game goes on, food whose time is up goes ([Expired]), and apples
//     are topped up on random empty cells ([Spawned]).
//  6. [SpedUp] is reported if the interval shrank, and then [Died] or [Won].
//
// # Immutability
//
// No method changes a Game. To undo, keep the old value. To look ahead, step it
// once in each direction. Games share their memory, so a step and a kept game
// are cheap however long the snake is. Any Game may be used by many goroutines
// at once. [Game.Hash] tells a search when it meets a position again.
//
// # Seeds
//
// A game carries its own random numbers. The same options, seed and moves give
// the same game on every platform and in every later release. So a [Replay] is
// only a start and its moves, and [Game.Save] keeps a game's future as well as
// its present. [VerifyReplay] checks a stranger's game for a leaderboard.
//
// # Rules and edits
//
// A [Rule] wraps the move, and changes the game with edits: [Game.PlaceFood],
// [Game.PlaceWall], [Game.PlacePortal], [Game.RemovePortal], [Game.PlaceSnake],
// [Game.Clear], [Game.SetMark], [Game.Grow], [Game.AddScore], [Game.Kill],
// [Game.Win] and [Game.SetVar]. An edit returns a changed copy that is always a
// valid game, or the game unchanged and an error.
// Edits work whether or not the game is over, report no events, and leave
// winning to the step. They leave the zero Game as it is.
//
// For a game of your own, [Action] is one more key for a rule to give a meaning,
// [WithVar] sets a rule up for one level, and [TurnBased] makes the snake wait
// for each key.
//
// # Where to go next
//
//   - [example.com/snake/play] runs a game in real time, with pause and rewind.
//   - [example.com/snake/mode] has stock rules, each short enough to learn from.
//   - [example.com/snake/level] reads levels drawn in a text editor.
//   - [example.com/snake/render] draws text, images and animated GIFs.
//   - [example.com/snake/bot] has computer players, one of which always wins, and
//     a solver for puzzles.
//   - [example.com/snake/ui] puts your own modes, levels and bots in a terminal,
//     a browser or a static site.
//   - [example.com/snake/arena] has several snakes, by the rules of Battlesnake.
//   - [example.com/snake/env] steps batches of games for learning agents.
//
// The module's examples folder holds programs to run and to read.
package snake
