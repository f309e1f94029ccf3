// Package arena is Snake for several snakes that move at once, by the rules of
// Battlesnake. It has the style of package snake: a [Game] is an immutable value,
// and [Game.Step] returns the next one and what happened.
//
//	g, err := arena.New(2, arena.WithSeed(1))
//	...
//	g, events := g.Step(snake.Up, snake.Left) // one move for each snake
//
// The options of [New] give Battlesnake's standard, solo, wrapped, constrictor
// and royale games, any [snake.Board] with its walls and portals, and positions
// laid out by hand or drawn for [Parse]. Coordinates are those of package snake, so
// Y grows downward. Package [example.com/snake/arena/battlesnake] speaks
// Battlesnake's protocol.
//
// # A turn
//
// Each stage covers all the living snakes before the next begins.
//
//  1. Each head moves one cell, and the last segment is dropped. That costs a
//     point of health.
//  2. Each hazard under a head costs more, unless there is an apple on the cell. A
//     snake left with none dies of [HitHazard].
//  3. A snake whose head is on food eats it. After an apple it returns to full
//     health, and gains a segment that is stacked under its tail.
//  4. A snake with no health dies of [Starved], and then one that ran into a wall
//     of [snake.HitWall]. The dead block nobody.
//  5. Collisions are judged, all at once. A head dies on its own body
//     ([snake.HitSelf]), or else on another's ([HitSnake]), or else on the head of
//     a snake that is no shorter ([HeadOn]).
//  6. Constrictor snakes grow, the safe area shrinks if that is due, old food
//     expires, and new apples appear.
//
// The events come in that order too: [Ate], [Died], [Shrank], [snake.Expired],
// [snake.Spawned], and last [Won]. A game in which the last snakes die together is
// a draw.
//
// # Rules
//
// A [Rule] wraps stages 1 to 5, and changes the game with edits such as
// [Game.PlaceFood], [Game.PlaceSnake] and [Game.Win]. Each edit returns a new, valid
// game, and does nothing for a snake or a cell that the game lacks, unless it has an
// error to return. The program examples/modes has four party games to copy.
//
// # Bots
//
// A [Bot] chooses the moves of one snake, and [Play] runs a match between bots
// with a time limit. [Easy] is one that a person can beat. [Strong] searches, and
// uses nothing that a program cannot: its source is meant to be read.
//
// For a search of your own, keep and branch games freely. [Game.Survives] tells which
// moves are worth trying, [Game.Hash] keys a transposition table, and [Game.With]
// turns off the random food. With up to four snakes on up to 128 cells, a turn
// that has no events does not allocate. On a larger board, a turn copies half a
// byte for each cell, however long the snakes are.
//
// # Files
//
// [Game.Save] and [Replay.Save] write versioned JSON, for [Load] and [LoadReplay].
// A game with rules needs [LoadWith] or [LoadReplayWith], and a server that opens its
// visitors' replays needs [LoadReplayContext]. Package json writes and reads a Game or
// a Replay in the same form.
package arena
