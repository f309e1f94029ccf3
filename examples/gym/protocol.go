package main

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io"
	"math"
	"math/rand/v2"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/env"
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

// A player is a game, and the way to where it stands. Games are fixed by their
// seeds and moves, so that way serves as a bookmark, whatever the rules.
type player struct {
	game          game
	snakes        int // those that learn
	seed, episode uint64
	moves         []byte // of this episode
	ended, left   bool   // as the game's play reported
	actions       [arena.MaxSnakes]snake.Direction
}

// answerAll makes the games, and answers requests until in ends.
func answerAll(games, snakes int, newBatch func(games int) (game, error), in io.Reader, out io.Writer) error {
	// This checks the config, and the memory that all of the games need.
	if _, err := newBatch(games); err != nil {
		return err
	}
	players := make([]player, games)
	for i := range players {
		g, err := newBatch(1)
		if err != nil {
			return err
		}
		players[i] = player{game: g, snakes: snakes}
		players[i].reset(rand.Uint64())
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
		for me := range p.snakes {
			answer = p.appendRecord(answer, me)
		}
	}
	return answer, nil
}

// obey reads one command, and carries it out.
func (p *player) obey(requests *bufio.Reader) error {
	switch command, err := requests.ReadByte(); {
	case err != nil || command == stay:
		return err
	case command < nextEpisode:
		requests.UnreadByte()
		return p.step(requests)
	case command == nextEpisode:
		return p.next()
	case command == reseed:
		err = binary.Read(requests, binary.LittleEndian, &p.seed)
		p.reset(p.seed)
		return err
	case command == goToBookmark:
		return p.goTo(requests)
	default:
		return fmt.Errorf("%d is unknown", command)
	}
}

// step reads a move for each learning snake, and plays them.
func (p *player) step(requests io.ByteReader) (err error) {
	if p.ended {
		if err := p.next(); err != nil {
			return err
		}
	}
	for me := range p.snakes {
		move, err := requests.ReadByte()
		if err != nil {
			return err
		}
		if move >= nextEpisode {
			return fmt.Errorf("%d is not a move", move)
		}
		p.moves, p.actions[me] = append(p.moves, move), direction(move)
	}
	p.ended, p.left, err = p.game.play(p.actions[:p.snakes])
	return err
}

// next goes on from an episode, ended or not.
func (p *player) next() (err error) {
	switch s, alone := p.game.(solo); {
	case p.left: // The batch has started the next episode by itself.
	case alone: // A new seed leaves a bookmark no episodes to skip.
		p.reset(s.Game(0).Seed())
		return nil
	default:
		err = p.game.Restart(0)
	}
	p.episode, p.moves, p.ended, p.left = p.episode+1, p.moves[:0], false, false
	return err
}

func (p *player) reset(seed uint64) {
	p.game.Reset(seed)
	p.seed, p.episode, p.moves, p.ended, p.left = seed, 0, p.moves[:0], false, false
}

// goTo reads a bookmark, skips to its episode, and plays its moves again.
func (p *player) goTo(requests *bufio.Reader) error {
	var size uint32
	if err := binary.Read(requests, binary.LittleEndian, &size); err != nil {
		return err
	}
	if size < 16 || (size-16)%uint32(p.snakes) != 0 {
		return errors.New("the bookmark is cut short")
	}
	var start struct{ Seed, Episode uint64 }
	err := binary.Read(requests, binary.LittleEndian, &start)
	p.reset(start.Seed)
	for ; err == nil && p.episode < start.Episode; p.episode++ {
		err = p.game.Restart(0)
	}
	for turns := (size - 16) / uint32(p.snakes); err == nil && turns > 0; turns-- {
		err = p.step(requests)
	}
	return err
}

func appendParcels(answer []byte, players []player, question byte) ([]byte, error) {
	for _, p := range players {
		var parcel []byte
		switch question {
		case askPicture:
			picture, err := p.game.picture(p.left)
			if err != nil {
				return nil, err
			}
			rgba := image.NewRGBA(picture.Bounds())
			draw.Draw(rgba, rgba.Rect, picture, rgba.Rect.Min, draw.Src)
			parcel = binary.LittleEndian.AppendUint32(parcel, uint32(rgba.Rect.Dx()))
			parcel = append(parcel, rgba.Pix...)
		case askText:
			parcel = []byte(p.game.text(p.left))
		case askBookmark:
			parcel = binary.LittleEndian.AppendUint64(parcel, p.seed)
			parcel = binary.LittleEndian.AppendUint64(parcel, p.episode)
			parcel = append(parcel, p.moves...)
		}
		answer = binary.LittleEndian.AppendUint32(answer, uint32(len(parcel)))
		answer = append(answer, parcel...)
	}
	return answer, nil
}

// appendRecord adds the record of a learning snake. After an ending, that shows the end
// and not the next start.
func (p *player) appendRecord(answer []byte, me int) []byte {
	reward, truncated := float32(0), false
	if len(p.moves) > 0 { // Until then, the batch's results are those of the episode before.
		reward, truncated = p.game.Rewards()[me], p.game.Truncated()[me]
	}
	score, safe := p.game.look(p.left, me)
	answer = binary.LittleEndian.AppendUint32(answer, math.Float32bits(reward))
	answer = binary.LittleEndian.AppendUint32(answer, uint32(score))
	answer = append(answer, bit(p.ended && !truncated), bit(truncated))
	answer = append(answer, bit(safe[0]), bit(safe[1]), bit(safe[2]), bit(safe[3]))

	planes, height, width := p.game.Shape()
	size, bits := planes*height*width, min(planes, env.PlaneHazard)*height*width
	observation := p.game.Observations()[me*size:][:size]
	if p.left {
		observation = p.game.LastObservation(me)
	}
	if observation == nil { // It died in an earlier turn.
		observation = make([]uint8, size)
	}
	return append(appendBits(answer, observation[:bits]), observation[bits:]...)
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
