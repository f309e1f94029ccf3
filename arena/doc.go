// Package arena is Snake for several snakes that move at once.
package arena
