package room

import (
	"testing"
	"testing/synctest"
	"time"

	"example.com/snake/internal/app/setup"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARoomSleepsWhileEveryPhoneDoes(t *testing.T) {
	inRoom(t, "wide", func(t *testing.T, r *Room) {
		ann, bob := join(t, r, Ticket{Name: "Ann", Token: "a"}), join(t, r, Ticket{Name: "Bob", Token: "b"})
		require.NoError(t, ann.do(Command{Do: "set", Settings: Settings{Level: "tracks", Ruleset: "peaceful"}}))
		require.NoError(t, ann.do(Command{Do: "start"}))
		ann.freeze()
		bob.freeze()
		time.Sleep(roundWait + 2*time.Second)
		assert.Greater(t, r.callRoll(), emptyWait-time.Minute)
		assert.Equal(t, play.Paused, r.match.View().Phase)

		time.Sleep(emptyWait - time.Minute)
		ann = join(t, r, Ticket{Token: "a"})
		time.Sleep(time.Minute)
		assert.Equal(t, "Ann host 0, Bob away 0", ann.roll())
		_, v := ann.sees()
		assert.Equal(t, play.Ready, v.Phase)
		time.Sleep(seatWait)
		assert.Equal(t, "Ann host 0", ann.roll())
	})
}

func TestAFullHallClosesTheRoomThatHasBeenIdleLongest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, err := setup.Stock().Check(setup.Choice{})
		require.NoError(t, err)
		var hall Hall
		var ids []string
		open := func() {
			id, err := hall.Open(first, Settings{Level: "no such level"})
			require.NoError(t, err)
			ids = append(ids, id)
			time.Sleep(time.Millisecond)
		}
		enter := func(id string) {
			r, err := hall.Find(id)
			require.NoError(t, err)
			_, err = r.Join(Ticket{Name: "Ann"})
			require.NoError(t, err)
		}
		open()
		enter(ids[0])
		for range MaxRooms {
			open()
		}
		_, err = hall.Find(ids[1])
		assert.Equal(t, errMadeWay, err)

		for _, id := range ids[2:] {
			enter(id)
		}
		_, err = hall.Open(first, Settings{})
		assert.ErrorIs(t, err, ErrFull)

		time.Sleep(emptyWait + 2*time.Second)
		_, err = hall.Find(ids[0])
		assert.Equal(t, errIdle, err)
		hall.mu.Lock()
		defer hall.mu.Unlock()
		assert.Empty(t, hall.rooms)
	})
}

func TestOneWhoIsRemovedStaysOut(t *testing.T) {
	inRoom(t, "wide", func(t *testing.T, r *Room) {
		ann, bob := join(t, r, Ticket{Name: "Ann"}), join(t, r, Ticket{Name: "Bob", Token: "b"})
		join(t, r, Ticket{Name: "Cy", Token: "c"}).line.Close()
		require.NoError(t, ann.do(Command{Do: "remove", Who: 2}))
		his, _ := bob.sees()
		for _, ticket := range []Ticket{{Name: "Bob", Token: "b"}, {Name: "Rob", Code: his.Code}, {Token: "b"}} {
			_, err := r.Join(ticket)
			assert.ErrorContains(t, err, "ask for the new one")
		}
		hers, _ := ann.sees()
		join(t, r, Ticket{Token: "c"})
		join(t, r, Ticket{Name: "Di", Code: hers.Code})
		assert.Equal(t, "Ann host 0, Cy 0, Di 0", ann.roll())
	})
}

func TestNames(t *testing.T) {
	inRoom(t, "wide", func(t *testing.T, r *Room) {
		join(t, r, Ticket{Name: "Ann", Token: "a"})
		ann := join(t, r, Ticket{Name: "ann", Token: "a"})
		assert.Equal(t, "Ann host 0", ann.roll(), "her own name leads to her own seat")
		for _, name := range []string{"علی\u200cرضا", "👩\u200d🚀", "❤\ufe0f"} {
			_, v := join(t, r, Ticket{Name: name}).sees()
			assert.Equal(t, name, v.Players[len(v.Players)-1].Name)
		}
		for name, cause := range map[string]string{
			"\u3164": "printable", "\u200d \u2800": "printable", "a\u202eb": "printable", "Ann\u200c": "already",
		} {
			_, err := r.Join(Ticket{Name: name, Token: "other"})
			assert.ErrorContains(t, err, cause)
		}
	})
}

func TestTheReplayInMidRoundIsOfTheRoundBefore(t *testing.T) {
	inRoom(t, "lanes", func(t *testing.T, r *Room) {
		ann, _ := join(t, r, Ticket{Name: "Ann"}), join(t, r, Ticket{Name: "Bob"})
		require.NoError(t, ann.do(Command{Do: "start"}))
		time.Sleep(countdown + time.Second)
		whole := ann.replay().Moves
		require.NoError(t, ann.do(Command{Do: "start"}))
		time.Sleep(countdown + tick + tick/2)
		_, v := ann.sees()
		require.Equal(t, []int{1, 3}, []int{v.Moves, len(whole)})
		assert.Equal(t, whole, ann.replay().Moves)
	})
}
