package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/snake"
)

// The commands that are not moves, and the requests for parcels.
const (
	nextEpisode = 4 + iota
	reseed
	stay
	goToBookmark
	askPicture
	askText
	askBookmark
)

// A game is one game of either kind. Gymnasium spends a step of its own on
// starting an episode, while the other games move on. So each game gets a batch
// to itself, which can sit out.
type game interface {
	Shape() (planes, height, width int)
	Reset(seed uint64)
	Restart(i int) error

	// step takes a move for each learning snake.
	step(moves []byte) (ended bool, err error)
	// leave goes on from an episode, ended or not. It returns a seed if the game
	// has started afresh from one.
	leave() (seed uint64, reseeded bool, err error)
	appendRecords(answer []byte) []byte
	picture() (image.Image, error)
	text() string
}

// A player is a game, and the way to where it stands. Games are fixed by their
// seeds and moves, so that way serves as a bookmark, whatever the rules.
type player struct {
	game          game
	snakes        int // those that learn
	seed, episode uint64
	moves         []byte // of this episode
	ended         bool
}

// answerAll makes the games, and answers requests until in ends.
func answerAll(games, snakes int, newGame func(seed uint64) (game, error), in io.Reader, out io.Writer) error {
	players := make([]player, games)
	for i := range players {
		seed := rand.Uint64()
		g, err := newGame(seed)
		if err != nil {
			return err
		}
		players[i] = player{game: g, snakes: snakes, seed: seed}
	}
	planes, height, width := players[0].game.Shape()

	requests := bufio.NewReader(in)
	answer := fmt.Appendln(nil, "snake-gym", planes, height, width)
	for {
		if _, err := out.Write(answer); err != nil {
			return err
		}
		first, err := requests.Peek(1)
		switch {
		case err == io.EOF:
			return nil
		case err != nil:
		case askPicture <= first[0] && first[0] <= askBookmark:
			question, _ := requests.ReadByte()
			answer, err = appendParcels(answer[:0], players, question)
		default:
			answer, err = obeyAll(answer[:0], players, requests)
		}
		if err != nil {
			return err
		}
	}
}

func obeyAll(answer []byte, players []player, requests *bufio.Reader) ([]byte, error) {
	for i := range players {
		p := &players[i]
		if err := p.obey(requests); err != nil {
			return nil, fmt.Errorf("the command for game %d: %w", i, err)
		}
		answer = p.game.appendRecords(answer)
	}
	return answer, nil
}

// obey reads one command, and carries it out.
func (p *player) obey(requests *bufio.Reader) error {
	first, err := requests.Peek(1)
	if err != nil {
		return err
	}
	if first[0] < nextEpisode {
		moves, err := requests.Peek(p.snakes)
		if err != nil {
			return err
		}
		requests.Discard(p.snakes) // It leaves moves as they are until the next read.
		return p.step(moves)
	}
	switch command, _ := requests.ReadByte(); command {
	case nextEpisode:
		return p.next()
	case reseed:
		var seed uint64
		if err := binary.Read(requests, binary.LittleEndian, &seed); err != nil {
			return err
		}
		p.reset(seed)
		return nil
	case stay:
		return nil
	case goToBookmark:
		bookmark, err := readParcel(requests)
		if err != nil {
			return err
		}
		return p.goTo(bookmark)
	default:
		return fmt.Errorf("%d is unknown", command)
	}
}

func (p *player) step(moves []byte) (err error) {
	if most := slices.Max(moves); most >= nextEpisode {
		return fmt.Errorf("%d is not a move", most)
	}
	if p.ended {
		if err := p.next(); err != nil {
			return err
		}
	}
	p.moves = append(p.moves, moves...)
	p.ended, err = p.game.step(moves)
	return err
}

func (p *player) next() error {
	seed, reseeded, err := p.game.leave()
	p.episode, p.moves, p.ended = p.episode+1, p.moves[:0], false
	if reseeded {
		p.seed, p.episode = seed, 0
	}
	return err
}

func (p *player) reset(seed uint64) {
	p.game.Reset(seed)
	p.seed, p.episode, p.moves, p.ended = seed, 0, p.moves[:0], false
}

func (p *player) bookmark() []byte {
	bookmark := binary.LittleEndian.AppendUint64(nil, p.seed)
	bookmark = binary.LittleEndian.AppendUint64(bookmark, p.episode)
	return append(bookmark, p.moves...)
}

// goTo skips to a bookmark's episode, and plays its moves again.
func (p *player) goTo(bookmark []byte) error {
	if len(bookmark) < 16 || (len(bookmark)-16)%p.snakes != 0 {
		return errors.New("the bookmark is cut short")
	}
	p.reset(binary.LittleEndian.Uint64(bookmark))
	for episode := binary.LittleEndian.Uint64(bookmark[8:]); p.episode < episode; p.episode++ {
		if err := p.game.Restart(0); err != nil {
			return err
		}
	}
	for moves := range slices.Chunk(bookmark[16:], p.snakes) {
		if err := p.step(moves); err != nil {
			return err
		}
	}
	return nil
}

func readParcel(r io.Reader) ([]byte, error) {
	var size uint32
	if err := binary.Read(r, binary.LittleEndian, &size); err != nil {
		return nil, err
	}
	var parcel bytes.Buffer
	_, err := io.CopyN(&parcel, r, int64(size))
	return parcel.Bytes(), err
}

func appendParcels(answer []byte, players []player, question byte) ([]byte, error) {
	for _, p := range players {
		var parcel []byte
		switch question {
		case askPicture:
			picture, err := p.game.picture()
			if err != nil {
				return nil, err
			}
			parcel = pixels(picture)
		case askText:
			parcel = []byte(p.game.text())
		case askBookmark:
			parcel = p.bookmark()
		}
		answer = binary.LittleEndian.AppendUint32(answer, uint32(len(parcel)))
		answer = append(answer, parcel...)
	}
	return answer, nil
}

func pixels(picture image.Image) []byte {
	rgba := image.NewRGBA(picture.Bounds())
	draw.Draw(rgba, rgba.Rect, picture, rgba.Rect.Min, draw.Src)
	return append(binary.LittleEndian.AppendUint32(nil, uint32(rgba.Rect.Dx())), rgba.Pix...)
}

func direction(move byte) snake.Direction { return snake.Up + snake.Direction(move) }

// An outcome is what a step brought to one snake.
type outcome struct {
	reward                float32
	terminated, truncated bool
}

func (o outcome) ended() bool { return o.terminated || o.truncated }

// append adds the part of a record that comes before the mask.
func (o outcome) append(answer []byte, score int) []byte {
	answer = binary.LittleEndian.AppendUint32(answer, math.Float32bits(o.reward))
	answer = binary.LittleEndian.AppendUint32(answer, uint32(score))
	return append(answer, bit(o.terminated), bit(o.truncated))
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
