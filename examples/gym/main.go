// Gym plays games for snake_gym.py, which starts it and offers them to Python
// as a Gymnasium environment. See docs/learning.md.
//
// The two talk through standard input and output. Gym first writes the line
// "snake-gym PLANES HEIGHT WIDTH". Then it answers requests until its input
// ends. Numbers are little-endian. A request has a command for each game:
//
//	0 to 3  move up, right, down or left
//	4       start the next episode
//	5       start afresh from a seed, which is the next 8 bytes
//
// The answer has a record for each game:
//
//	float32  the reward
//	int32    the score
//	2 bytes  terminated and truncated
//	4 bytes  the mask
//	         the observation, at a bit a cell, high bit first, padded to a byte
package main

import (
	"bufio"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"strings"

	"example.com/snake"
	"example.com/snake/env"
	"example.com/snake/level"
)

// The commands that are not moves.
const (
	nextEpisode = 4
	reseed      = 5
)

func main() {
	var config env.Config
	keys := map[string]string{}
	name := flag.String("level", "", "a built-in level's `name`, or a level file")
	flag.IntVar(&config.Games, "games", 1, "the `number` of games")
	flag.IntVar(&config.Window, "window", 0, "the `side` of a window round the head; 0 for the whole board")
	flag.IntVar(&config.Patience, "patience", 0, "the `steps` without a meal that truncate an episode; 0 for twice the cells")
	flag.Func("key", "a level key, as `name=value`; may be repeated", func(pair string) error {
		key, value, _ := strings.Cut(pair, "=")
		keys[key] = value
		return nil
	})
	flag.Parse()

	l, err := openLevel(*name)
	if err == nil {
		l, err = l.With(keys)
	}
	if err == nil {
		config.Options = l.Options()
		err = serve(config, os.Stdin, os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "gym:", err)
		os.Exit(1)
	}
}

func openLevel(name string) (level.Level, error) {
	if name == "" {
		return level.Level{}, nil
	}
	l, unknown := level.Builtin(name)
	if unknown == nil {
		return l, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return l, errors.Join(err, unknown)
	}
	defer file.Close()
	return level.Parse(file)
}

// serve answers requests until in ends.
func serve(config env.Config, in io.Reader, out io.Writer) error {
	// This checks the config, and the memory that all of the games need.
	whole, err := env.New(config)
	if err != nil {
		return err
	}
	planes, height, width := whole.Shape()

	// Gymnasium spends a step of its own on starting an episode, while the other
	// games move on. So each game gets a batch to itself, which can sit out.
	players := make([]player, config.Games)
	for i := range players {
		config.Games, config.Seed = 1, rand.Uint64()
		if players[i].batch, err = env.New(config); err != nil {
			return err
		}
	}

	requests := bufio.NewReader(in)
	answer := fmt.Appendln(nil, "snake-gym", planes, height, width)
	for {
		if _, err := out.Write(answer); err != nil {
			return err
		}
		if _, err := requests.Peek(1); err == io.EOF {
			return nil
		}
		answer = answer[:0]
		for i := range players {
			if err := players[i].obey(requests); err != nil {
				return fmt.Errorf("the command for game %d: %w", i, err)
			}
			answer = players[i].appendRecord(answer)
		}
	}
}

// A player is one game, and what its latest command brought.
type player struct {
	batch                 *env.Batch
	reward                float32
	terminated, truncated bool
}

// obey reads one command, and carries it out.
func (p *player) obey(requests *bufio.Reader) error {
	command, err := requests.ReadByte()
	switch {
	case err != nil:
		return err
	case command < nextEpisode:
		err := p.batch.Step([]snake.Direction{snake.Up + snake.Direction(command)})
		p.reward, p.terminated, p.truncated = p.batch.Rewards()[0], p.batch.Terminated()[0], p.batch.Truncated()[0]
		return err
	case command == nextEpisode:
		// After an ending, the batch has started the next episode by itself.
		if !p.terminated && !p.truncated {
			p.batch.Reset(p.batch.Game(0).Seed())
		}
	case command == reseed:
		var seed uint64
		if err := binary.Read(requests, binary.LittleEndian, &seed); err != nil {
			return err
		}
		p.batch.Reset(seed)
	default:
		return fmt.Errorf("%d is unknown", command)
	}
	*p = player{batch: p.batch}
	return nil
}

// appendRecord adds the player's part of an answer.
func (p *player) appendRecord(answer []byte) []byte {
	game, observation := p.batch.Game(0), p.batch.Observations()
	if p.terminated || p.truncated {
		game, _ = p.batch.LastGame(0)
		observation = p.batch.LastObservation(0)
	}
	answer = binary.LittleEndian.AppendUint32(answer, math.Float32bits(p.reward))
	answer = binary.LittleEndian.AppendUint32(answer, uint32(game.Score()))
	answer = append(answer, bit(p.terminated), bit(p.truncated))
	for dir := snake.Up; dir <= snake.Left; dir++ {
		answer = append(answer, bit(game.Safe(dir)))
	}
	return appendBits(answer, observation)
}

func bit(on bool) byte {
	if on {
		return 1
	}
	return 0
}

// appendBits packs cells of 0 or 1 at eight to a byte. The pipe is the slowest
// part of a step, and this leaves it an eighth of the work.
func appendBits(answer []byte, cells []uint8) []byte {
	for ; len(cells) > 32; cells = cells[32:] { // four bytes at a time is faster
		answer = append(answer, pack(cells[:8]), pack(cells[8:16]), pack(cells[16:24]), pack(cells[24:32]))
	}
	for ; len(cells) > 0; cells = cells[min(8, len(cells)):] {
		var eight [8]uint8
		copy(eight[:], cells)
		answer = append(answer, pack(eight[:]))
	}
	return answer
}

// pack turns eight cells into a byte, in the order that NumPy unpacks fastest. The
// product gathers the low bit of each of a word's bytes in its top byte.
func pack(eight []uint8) byte {
	return byte(binary.LittleEndian.Uint64(eight) * 0x8040201008040201 >> 56)
}
