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

// subject is a puzzle under the conformance suite, which knows only the contract.
type subject struct {
	*testing.T
	play.Puzzle
	all []play.Puzzle
}

func TestEveryPuzzleConforms(t *testing.T) {
	all := append(puzzles.All(), hanoi.Puzzle{})
	for _, puzzle := range all {
		for name, check := range map[string]func(subject){
			"round trips": subject.roundTrips, "fields": subject.fields, "levels": subject.levels, "presses": subject.presses,
			"drawing": subject.drawing, "backdrop": subject.backdrop, "messages": subject.messages, "guide": subject.guide,
			"lesson": subject.lesson,
		} {
			t.Run(puzzle.About().Name+"/"+name, func(t *testing.T) { check(subject{t, puzzle, all}) })
		}
	}
}

func (s subject) open(store *storage, query string) *tab {
	return openAmong(s.T, s.all, store, "#/"+s.About().Name+"?"+query)
}

func (s subject) ladder() []play.Level {
	if ladder, ok := s.Puzzle.(play.Ladder); ok {
		return ladder.Levels()
	}
	return []play.Level{{Query: play.Classic(s.Puzzle).Query}}
}

// eachMove calls visit along a best way through each level.
func (s subject) eachMove(visit func(game *play.Game, move string)) {
	for _, level := range s.ladder() {
		link := play.ReadLink("?" + level.Query)
		setup, _ := link.Read(s.Puzzle)
		for game := play.NewGame(s.Puzzle, setup); !game.Solved(); {
			move := game.Verdict().Move
			visit(game, move)
			game.Do(play.Move(move), 0)
		}
	}
}

func (s subject) roundTrips() {
	random, moves := rand.New(rand.NewPCG(1, 1)), 0
	for _, level := range s.ladder() {
		tab := s.open(newStorage(), level.Query)
		for range 30 {
			if !moveAtRandom(tab, random) {
				continue
			}
			moves++
			link := tab.rest().link()
			if linked := openAmong(s.T, s.all, newStorage(), link).is(tab.hooks()).at(link); linked.text("alert") != "" {
				s.Errorf("%s is refused: %s", link, linked.text("alert"))
			}
			if !tab.solved() {
				openAmong(s.T, s.all, tab.storage.copy(), "").is(tab.hooks()).at(link)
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
	classic, tab := play.Classic(s.Puzzle), s.open(newStorage(), "")
	for i, field := range classic.Fields {
		for _, option := range field.Options {
			tab.do("address", "#/"+s.About().Name).do("field-"+field.Name, option.Value)
			shown := tab.region("fields").Children[i].Children[1].Attr("value")
			if shown != option.Value || tab.text("alert") != "" {
				s.Errorf("%s=%s shows as %s, with the alert %q", field.Name, option.Value, shown, tab.text("alert"))
			}
			fresh := openAmong(s.T, s.all, newStorage(), tab.link()).at(tab.link())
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
	tab := s.open(newStorage(), "").do("speed", "16")
	for i, level := range s.ladder() {
		tab.do("level", level.Name).at("#/" + s.About().Name + "?" + level.Query)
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
		if controller, ok := s.Puzzle.(play.Controller); ok {
			controls := slices.DeleteFunc(controller.Controls(position, 0), func(c play.Control) bool { return c.Remedy })
			equal(s.T, "the number of standing controls", []int{len(controls)}, []int{len(controller.Controls(game.Setup.Start, 0))})
			for _, control := range controls {
				note(controller.Use(position, control.Name))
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
	numerals := paint.Numerals(paint.ReadSheet(assets.Art("numerals")), 20)
	var scene play.Scene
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
		if spots, pieces := len(scene.Spots()), len(s.Pieces(next)); spots != pieces {
			s.Fatalf("%s has %d spots for %d pieces", game.Fragment(), spots, pieces)
		}
		s.checkCues(before, move)
	})
}

func (s subject) checkCues(before play.Step, move string) {
	sounder, ok := s.Puzzle.(play.Sounder)
	if !ok {
		return
	}
	const longest = 0.8
	last := 0.0
	for _, cue := range sounder.Cues(before.Position, move) {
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
		scene := s.Scene(play.Classic(s.Puzzle).Start, paint.Pt(345, 301), dark)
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
		tab := s.open(newStorage(), "lang="+language)
		for _, key := range []string{".tab", ".title", ".rule.1"} {
			tab.Message(language, s.About().Name+key)
		}
		for _, level := range s.ladder()[:min(3, len(s.ladder()))] {
			tab.do("level", level.Name).do("coach")
			for range 20 {
				moveAtRandom(tab, random)
				tab.rest().do("hint").everyControlIsAnAction()
			}
			tab.do("watch").rest().do("slip", "1").do("undo").do("restart").everyControlIsAnAction()
		}
	}
}

// isTheBindings reports whether an action asks something of the browser alone.
func isTheBindings(action string) bool {
	return slices.Contains([]string{"copy", "close", "save-figure", "print-figure"}, action)
}

func (t *tab) everyControlIsAnAction() {
	t.Helper()
	for _, region := range t.page.Regions {
		walk(region, func(n Node) {
			action, arg := n.Attr("data-do"), n.Attr("data-arg")+n.Attr("value")
			_, err := parse(action, arg)
			if action != "" && err != nil && !isTheBindings(action) {
				t.Errorf("%s %q: %v", action, arg, err)
			}
		})
	}
	if first, second := t.app.Page(), t.app.Page(); !reflect.DeepEqual(first, second) {
		t.Error("describing the page changed it")
	}
}

func (s subject) guide() {
	guide, ok := s.Puzzle.(play.Guide)
	if !ok {
		return
	}
	steps := guide.HowToPlay(play.Classic(s.Puzzle))
	if len(steps) < 3 || len(steps) > 4 {
		s.Errorf("it has %d steps", len(steps))
	}
	for i, step := range steps {
		tab := s.open(newStorage(), step.Query)
		if tab.text("alert") != "" || slices.ContainsFunc(step.Pieces, func(piece int) bool { return piece > len(tab.region("pieces").Children) }) {
			s.Errorf("step %d: %s points at %v", i+1, tab.text("alert"), step.Pieces)
		}
	}
}

func TestDirectedMovesSurviveALink(t *testing.T) {
	tab := subject{t, hanoi.Puzzle{}, []play.Puzzle{hanoi.Puzzle{}}}.open(newStorage(), "moves=1-3,3 - 2")
	tab.at("#/hanoi?discs=3&moves=1-3,3-2").press(1).says("status", "Peg 1 is selected").press(2).says("status", "no disc that fits")
}
