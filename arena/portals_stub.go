package arena

import "example.com/snake"

type portal struct{ A, B snake.Point }

func portalsOf(snake.Board) []portal     { return nil }
func withPortals(...portal) snake.Option { return nil }
