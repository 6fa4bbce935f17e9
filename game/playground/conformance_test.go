package playground

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hopdropflip/assets"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles"
	"hopdropflip/game/internal/puzzles/hanoi"
	"hopdropflip/game/internal/sound"
)

// subject is a mode under the conformance suite, which knows only the contract.
type subject struct {
	*testing.T
	*play.Mode
	puzzle *play.Puzzle
	// ladder has the mode's levels.
	ladder []play.Level
}

func TestEveryModeConforms(t *testing.T) {
	for _, puzzle := range append(puzzles.All(), hanoi.Puzzle()) {
		for _, mode := range puzzle.Modes {
			ofOtherMode := func(level play.Level) bool { return puzzle.ModeOf(play.ReadQuery(level.Query)) != mode }
			ladder := slices.DeleteFunc(slices.Clone(puzzle.Levels), ofOtherMode)
			if len(ladder) == 0 {
				t.Fatalf("no level leads to %s", mode.Name)
			}
			for name, check := range map[string]func(subject){
				"round trips": subject.roundTrips, "fields": subject.fields, "levels": subject.levels, "presses": subject.presses,
				"drawing": subject.drawing, "backdrop": subject.backdrop, "messages": subject.messages, "guide": subject.guide,
				"lesson": subject.lesson, "table": subject.table,
			} {
				t.Run(mode.Name+"/"+name, func(t *testing.T) {
					t.Parallel()
					check(subject{t, mode, puzzle, ladder})
				})
			}
		}
	}
}

// usual is the setup that the suite begins on: the classic, or another mode's first level.
func (s subject) usual() play.Setup {
	if s.Mode == s.puzzle.Modes[0] {
		return s.puzzle.Classic()
	}
	return s.puzzle.MustOpen(s.ladder[0].Query)
}

func (s subject) open(query string) *tab {
	return withHanoi(s.T, newStorage(), "#/"+s.puzzle.Name+"?"+query)
}

// follow opens a link in another browser.
func (s subject) follow(link string) *tab { return withHanoi(s.T, newStorage(), link) }

// table checks the parts that come only together, and what sets a mode apart.
func (s subject) table() {
	usual, isFirst := s.usual(), s.Mode == s.puzzle.Modes[0]
	draggable := slices.ContainsFunc(s.Pieces(usual.Start), func(piece play.Piece) bool { return piece.Draggable })
	for fault, found := range map[string]bool{
		"Controls and Use come together":      (s.Controls == nil) != (s.Use == nil),
		"Fields need Adjust":                  usual.Fields != nil && s.Adjust == nil,
		"a Draggable piece needs Drop":        draggable && s.Drop == nil,
		"Stuck needs ExplainLoss":             s.Stuck != nil && s.ExplainLoss == nil,
		"all but the first mode are selected": isFirst != (len(s.SelectedBy) == 0),
		"a later mode has Rules of its own":   !isFirst && usual.Rules == nil,
	} {
		if found {
			s.Error(fault)
		}
	}
}

// eachMove calls visit along a best way through each level.
func (s subject) eachMove(visit func(game *play.Game, move string)) {
	for _, level := range s.ladder {
		for game := play.NewGame(s.puzzle.MustOpen(level.Query)); !game.Solved(); {
			move := play.Judge(game.Now().Position).Move
			visit(game, move)
			game.Do(play.Move(move), 0)
		}
	}
}

func (s subject) roundTrips() {
	random, moves := rand.New(rand.NewPCG(1, 1)), 0
	for _, level := range s.ladder {
		tab := s.open(level.Query)
		for range 60 / min(2, len(s.ladder)) {
			if !moveAtRandom(tab, random) {
				continue
			}
			moves++
			link := tab.rest().link()
			if linked := s.follow(link).is(tab.hooks()).at(link); linked.text("alert") != "" {
				s.Errorf("%s is refused: %s", link, linked.text("alert"))
			}
			if !tab.solved() {
				tab.reopen().is(tab.hooks()).at(link)
			}
		}
	}
	if moves < 5 {
		s.Errorf("random presses made only %d moves", moves)
	}
}

// fields tries every option of the classic setup, in one tab, so that a scene
// or a message left over from the last would show.
func (s subject) fields() {
	classic, tab := s.usual(), s.open(s.usual().Query)
	for _, field := range classic.Fields {
		for _, option := range field.Options {
			tab.do("address", classic.Fragment(play.Line{})).do("field-"+field.Name, option.Value)
			shown := ""
			walk(tab.region("fields"), func(n Node) {
				if n.Attr("name") == field.Name {
					shown = n.Attr("value")
				}
			})
			if shown != option.Value || tab.text("alert") != "" {
				s.Errorf("%s=%s shows as %s, with the alert %q", field.Name, option.Value, shown, tab.text("alert"))
			}
			fresh := s.follow(tab.link()).at(tab.link())
			if !slices.Equal(boxes(tab), boxes(fresh)) {
				s.Errorf("%s is drawn differently after another setup", tab.link())
			}
		}
	}
}

// boxes tells where each stamp is drawn.
func boxes(t *tab) (boxes []paint.Rect) {
	picture := paint.NewPicture()
	t.app.Paint(picture)
	for _, stamp := range picture.Stamps {
		boxes = append(boxes, stamp.Bounds())
	}
	return boxes
}

func (s subject) levels() {
	tab := s.open(s.usual().Query).do("speed", "16")
	for i, level := range s.ladder {
		tab.do("level", level.Name).at("#/" + s.puzzle.Name + "?" + level.Query)
		if tab.solved() || tab.text("best") == "0" {
			s.Errorf("%s needs no move", level.Query)
		}
		tab.do("watch").rest().says("status", "nobody can do better").says("cost", tab.text("best"))
		if got := marks(tab); level.Name != "" && len(got) != i+1 {
			s.Errorf("after %d levels the marks are %q", i+1, got)
		}
	}
}

// presses checks that every legal move can be made with one press or two.
func (s subject) presses() {
	s.eachMove(func(game *play.Game, _ string) {
		position, possible := game.Now().Position, map[string]bool{}
		note := func(intent play.Intent) {
			move, _ := intent.OnlyMove()
			possible[move] = true
		}
		pieces := len(s.Pieces(position))
		for selected := range pieces + 1 {
			for piece := range pieces {
				note(s.Press(position, selected, piece+1))
			}
		}
		if s.Controls != nil {
			controls := slices.DeleteFunc(s.Controls(position, 0), func(c play.Control) bool { return c.Remedy })
			equal(s.T, "the number of standing controls", []int{len(controls)}, []int{len(s.Controls(game.Setup.Start, 0))})
			for _, control := range controls {
				note(s.Use(position, control.Name))
			}
		}
		for _, move := range position.Moves() {
			if !possible[move] {
				s.Fatalf("no press makes %s in %s", move, game.Fragment())
			}
		}
	})
}

func (s subject) drawing() {
	numerals := paint.Numerals(20)
	var scene *play.Scene
	picture := paint.NewPicture()
	draw := func(frame play.Frame) []paint.Stamp {
		picture.Stamps = nil
		scene.Draw(picture, frame)
		for _, stamp := range picture.Stamps {
			for _, r := range stamp.Text {
				if _, ok := numerals.GlyphAdvance(r); !ok {
					s.Fatalf("%q has no glyph", r)
				}
			}
		}
		return picture.Stamps
	}
	s.eachMove(func(game *play.Game, move string) {
		if game.At() == 0 {
			scene = s.Scene(game.Setup.Start, paint.Pt(382, 490), false)
		}
		before := game.Now()
		next, cost, _ := before.Position.Play(move)
		after := play.Step{Move: move, Position: next, Spent: before.Spent + cost}
		start, end := draw(play.Frame{Before: before, After: before, T: 1}), draw(play.Frame{Before: after, After: after, T: 1})
		middle := draw(play.Frame{Before: before, After: after, Move: move, T: 0.5})
		if slices.Equal(start, end) || slices.Equal(start, middle) || slices.Equal(middle, end) {
			s.Fatalf("%s after %s is not drawn as a move", move, game.Fragment())
		}
		if spots, pieces := len(scene.Spots), len(s.Pieces(next)); spots != pieces {
			s.Fatalf("%s has %d spots for %d pieces", game.Fragment(), spots, pieces)
		}
		s.checkCues(before, move)
	})
}

func (s subject) checkCues(before play.Step, move string) {
	if s.Cues == nil {
		return
	}
	const longest = 0.8
	last := 0.0
	for _, cue := range s.Cues(before.Position, move) {
		if cue.At < last || cue.At > 1 {
			s.Fatalf("%s has a cue at %v after one at %v", move, cue.At, last)
		}
		last = cue.At
		for _, tone := range cue.Sound {
			if tone.Volume <= 0 || tone.Volume > sound.Loudest || tone.Delay+tone.Seconds > longest || min(tone.FromHz, tone.ToHz, tone.Seconds) <= 0 {
				s.Fatalf("%s has the tone %+v, which is not short and soft", move, tone)
			}
		}
	}
}

func (s subject) backdrop() {
	light := map[bool]int{}
	for _, dark := range []bool{false, true} {
		scene := s.Scene(s.usual().Start, paint.Pt(345, 301), dark)
		pixels := paint.Render(518, 452, 1.5, scene.Backdrop).Pix
		for i := 0; i < len(pixels); i += 4 {
			light[dark] += int(pixels[i+1])
			if pixels[i+3] != 255 {
				s.Fatalf("pixel %d shows through", i/4)
			}
		}
	}
	if light[true] > light[false]*2/3 {
		s.Error("it is hardly darker at night")
	}
}

// messages goes through all that can be said. The tab fails on a missing message.
func (s subject) messages() {
	random := rand.New(rand.NewPCG(2, 2))
	for _, language := range assets.Languages() {
		tab := s.open(s.usual().Query + "&lang=" + language)
		for _, key := range []string{".tab", ".title", ".rule.1"} {
			tab.Message(language, s.puzzle.Name+key)
		}
		for _, level := range s.ladder[:min(3, len(s.ladder))] {
			tab.do("level", level.Name).do("coach")
			for range 20 {
				moveAtRandom(tab, random)
				tab.rest().do("hint").everyControlIsAnAction()
			}
			tab.do("watch").rest().do("slip", "1").do("undo").do("restart").do("results").everyControlIsAnAction()
		}
	}
}

// isTheBindings reports whether an action asks something of the browser alone.
func isTheBindings(action string) bool {
	return slices.Contains([]string{"copy", "close", "choose-file", "save-figure", "print-figure"}, action)
}

func (t *tab) everyControlIsAnAction() {
	t.Helper()
	for _, region := range t.do("map").page.Regions {
		walk(region, func(n Node) {
			if action := n.Attr("data-do"); action != "" && !t.app.Knows(action) && !isTheBindings(action) {
				t.Errorf("there is no action %s", action)
			}
		})
	}
	if first, second := t.app.Page(), t.app.Page(); !reflect.DeepEqual(first, second) {
		t.Error("describing the page changed it")
	}
}

func (s subject) guide() {
	if s.HowToPlay == nil {
		return
	}
	steps := s.HowToPlay(s.usual())
	if len(steps) < 3 || len(steps) > 4 {
		s.Errorf("it has %d steps", len(steps))
	}
	for i, step := range steps {
		tab := s.open(step.Query)
		if tab.text("alert") != "" || slices.ContainsFunc(step.Pieces, func(piece int) bool { return piece > len(tab.region("pieces").Children) }) {
			s.Errorf("step %d: %s points at %v", i+1, tab.text("alert"), step.Pieces)
		}
	}
}

func TestDirectedMovesSurviveALink(t *testing.T) {
	tab := learning(t, "moves=1-3,3 - 2")
	tab.at("#/hanoi?discs=3&moves=1-3,3-2").press(1).says("status", "Peg 1 is selected").press(2).says("status", "no disc that fits")
}
