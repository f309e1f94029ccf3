package browsertest

import "testing"

func TestTheMuteButtonTurnsOnASoundThatASwipeCouldNot(t *testing.T) {
	stock.onServer(t, "?wrap=true&apples=0", func(p *page) {
		p.phone(390, 700)
		// As on an iPhone, only a tap counts as the player's consent.
		p.eval(`(() => {
			const consent = {isActive: false, hasBeenActive: false};
			Object.defineProperty(navigator, "userActivation", {value: consent});
			addEventListener("touchstart", () => consent.isActive = consent.hasBeenActive = true);
			addEventListener("touchmove", () => consent.isActive = consent.hasBeenActive = false);
			window.AudioContext = class extends AudioContext { constructor() { window.speaker = super() } };
		})()`)
		p.swipe(200, 300, 0, -120)
		p.await(`[$("#mute").ariaPressed, window.speaker?.state]`, "^true,$")
		p.tap("#mute")
		p.await(`[$("#mute").ariaPressed, window.speaker?.state]`, "^false,running$")
		p.tap("#mute")
		p.await(`$("#mute").ariaPressed`, "true")
	})
}
