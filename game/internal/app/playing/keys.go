package playing

// Shortcut names the action of a capital letter, or is "".
func (p Player) Shortcut(letter string) (action, arg string) {
	switch letter {
	case "Z", "U":
		return "undo", ""
	case "Y", "R":
		return "redo", ""
	case "H":
		return "hint", ""
	case "C":
		return "coach", ""
	}
	if letter == "W" && (p.Policy().Answers || p.game().AutoPlaying()) {
		return "watch", ""
	}
	for _, control := range p.game().Controls() {
		if control.Key != "" && control.Key == letter {
			return "control", control.Name
		}
	}
	return "", ""
}

// Repeat is an action again, by a key that stays down. It runs along the
// timeline but stops at its ends, and switches nothing to and fro.
func (p Player) Repeat(action, arg string) {
	switch game := p.game(); {
	case action == "undo" && game.At() > 0:
		game.Undo()
	case action == "redo" && game.At() < game.Len():
		game.Seek(game.At() + 1)
	case action == "control" && !game.Over(game.At()) && !game.AutoPlaying():
		p.Use(arg)
	}
}
