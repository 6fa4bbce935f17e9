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
	// A tone waits no longer than this for the context to start.
	patienceMilliseconds = 500
)

// speaker plays tones with Web Audio.
type speaker struct {
	window, context js.Value
	// resumed is the promise of the last try to start the context.
	resumed js.Value
}

// unlock starts the context. Browsers allow that only during a press.
func (s *speaker) unlock() {
	try(func() {
		if !s.context.Truthy() {
			s.context = s.window.Get("AudioContext").New()
		}
		s.resumed = s.context.Call("resume")
	})
}

func (s *speaker) running() bool { return s.context.Get("state").String() == "running" }

func (s *speaker) now() float64 { return s.window.Get("performance").Call("now").Float() }

// Tone gives a suspended context nothing: its clock stands still, so all the
// tones would sound at once on the next press.
func (s *speaker) Tone(tone playground.Tone) {
	if !s.resumed.Truthy() {
		return
	}
	if s.running() {
		s.play(tone)
		return
	}
	asked := s.now()
	var settled js.Func
	settled = callback(func(js.Value) {
		settled.Release()
		if s.running() && s.now()-asked < patienceMilliseconds {
			s.play(tone)
		}
	})
	s.resumed.Call("then", settled, settled)
}

// play is silent in a browser that refuses, since no sound is the only signal.
func (s *speaker) play(tone playground.Tone) {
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
