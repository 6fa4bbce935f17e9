//go:build js && wasm

package binding

import (
	"syscall/js"

	"hopdropflip/game/playground"
)

const (
	// A tone that began at full volume would click.
	attackSeconds = 0.008
	// An exponential ramp cannot reach 0.
	silence = 0.0001
)

// speaker plays tones with Web Audio.
type speaker struct{ window, context js.Value }

// unlock starts the context. Browsers allow that only during a press, and
// until then tones are dropped, or they would all sound at once.
func (s *speaker) unlock() {
	try(func() {
		if !s.context.Truthy() {
			s.context = s.window.Get("AudioContext").New()
		}
		s.context.Call("resume")
	})
}

// Tone is silent in a browser that refuses, since no sound is the only signal.
func (s *speaker) Tone(tone playground.Tone) {
	if !s.context.Truthy() {
		return
	}
	try(func() {
		start := s.context.Get("currentTime").Float() + tone.Delay
		oscillator, envelope := s.context.Call("createOscillator"), s.context.Call("createGain")
		oscillator.Set("type", string(tone.Wave))
		oscillator.Get("frequency").Call("setValueAtTime", tone.FromHz, start)
		oscillator.Get("frequency").Call("exponentialRampToValueAtTime", tone.ToHz, start+tone.Seconds)
		envelope.Get("gain").Call("setValueAtTime", silence, start)
		envelope.Get("gain").Call("linearRampToValueAtTime", tone.Volume, start+attackSeconds)
		envelope.Get("gain").Call("exponentialRampToValueAtTime", silence, start+tone.Seconds)
		oscillator.Call("connect", envelope).Call("connect", s.context.Get("destination"))
		oscillator.Call("start", start)
		oscillator.Call("stop", start+tone.Seconds)
	})
}
