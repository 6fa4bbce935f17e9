package navigation

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/link"
)

// Type loads a position, a game, a link or a list of moves as someone typed it.
func (n *Navigator) Type(text string) {
	old := n.game()
	if old.Setup.Mode.Read == nil {
		return
	}
	n.typed = text
	if fragment, isLink := link.Find(text); isLink {
		n.openPasted(fragment)
		return
	}
	typed, err := old.ReadTyped(text)
	if err != nil {
		n.Notices.TypedFault(err)
		n.Effects.Select = spanOfLine(text, typed.FaultyLine)
		return
	}
	// Whoever types the start that they are playing wants to see it.
	if len(typed.Moves) > 0 || typed.Setup.Is(old.Setup) {
		n.replay(typed)
	} else {
		n.open(typed.Setup, words.Phrase{})
	}
	n.Notices.Preface(typed.News)
}

// openPasted follows a link from the field. It can neither change how the page
// is shown nor bring back answers that the page hides.
func (n *Navigator) openPasted(fragment string) {
	pasted, options := play.ReadLink(fragment), n.Options()
	pasted.Query["embed"] = strconv.FormatBool(options.Embedded)
	pasted.Query["theme"] = options.Theme
	if options.HideAnswers {
		pasted.Query["answers"] = "0"
	}
	n.leaveAddress()
	n.visit(Entry{Fragment: fragment}, pasted, nil)
	n.Address.Thaw() // a faulty link is in the field, and not in the address
	n.Notices.Preface(words.Say("input.link"))
	n.Effects.Reveal = true
}

// spanOfLine gives where a line, counted from 1, lies in a field's text.
func spanOfLine(text string, line int) effects.Span {
	lines := strings.Split(strings.ReplaceAll(text, "\u2028", "\n"), "\n")
	if line < 1 || line > len(lines) {
		return effects.Span{}
	}
	length := func(lines []string) int { return len(utf16.Encode([]rune(strings.Join(lines, "\n")))) }
	to := length(lines[:line])
	return effects.Span{From: to - length(lines[line-1:line]), To: to}
}

// replay goes to the end of a typed game, as a link to it would.
func (n *Navigator) replay(typed play.Typed) {
	game := n.choose(typed.Setup)
	game.Follow(play.Line{Moves: typed.Moves, At: len(typed.Moves)})
	n.offer(typed.Setup)
	n.welcome(words.Phrase{})
	if len(typed.Moves) > 0 {
		n.Notices.Judge(game, n.Policy())
	}
}
