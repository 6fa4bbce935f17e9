package main

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/link"
	"hopdropflip/solver/paste"
)

// takePosition reads the position argument. A link in its place stands for the
// position and the flags that its parameters name.
func (c *call) takePosition(flags []string) (err error) {
	if len(c.words) == 0 {
		return nil
	}
	if c.position, err = c.resolve(strings.Join(c.words, " ")); err != nil {
		return err
	}
	fragment, isLink := link.Find(c.position)
	if !isLink {
		return nil
	}
	puzzle, query := splitLink(fragment)
	if puzzle != c.command {
		return fmt.Errorf("the link is to %q, not to %s", text.Excerpt(puzzle), c.command)
	}
	if c.link, err = linkParameters(query); err != nil {
		return err
	}
	c.words = nil
	positionName := map[string]string{"frogs": "row", "ring": "seats", "sandglass": "order"}[puzzle]
	for _, name := range slices.Sorted(maps.Keys(c.link)) {
		switch value := c.link[name]; {
		case name == positionName:
			c.words, c.position = []string{value}, value
		case slices.Contains(strings.Fields("moves at watch lang embed answers learn"), name):
			// The moves follow once the start is read, and the rest only concerns the page.
		case !slices.Contains(flags, name) || isSwitch(name):
			return fmt.Errorf("the link has an unknown parameter, %q", text.Excerpt(name))
		case c.has(name) && c.flags[name] != value:
			return fmt.Errorf("--%s contradicts the link, which has %s=%s: give only one of them", name, name, text.Excerpt(value))
		default:
			c.flags[name] = value
		}
	}
	return nil
}

func splitLink(fragment string) (puzzle, query string) {
	path, query, _ := strings.Cut(fragment, "?")
	return strings.ToLower(strings.Trim(path, "#/ ")), query
}

// linkParameters reads a query as the page does. url.ParseQuery would refuse the
// semicolons that people put between moves.
func linkParameters(query string) (map[string]string, error) {
	parameters := map[string]string{}
	for pair := range strings.SplitSeq(strings.ReplaceAll(query, "&amp;", "&"), "&") {
		name, value, _ := strings.Cut(pair, "=")
		name = strings.ToLower(strings.TrimSpace(name))
		if plain, err := url.QueryUnescape(value); err == nil {
			value = strings.TrimSpace(plain)
		}
		if earlier, seen := parameters[name]; seen && earlier != value {
			return nil, fmt.Errorf("the link gives %q twice", text.Excerpt(name))
		}
		if name != "" && value != "" {
			parameters[name] = value
		}
	}
	return parameters, nil
}

// withLinkedMoves adds a link's moves to a game, as far as its "at" says.
func withLinkedMoves[P playable](c *call, game paste.Game[P]) (paste.Game[P], error) {
	list, err := paste.ReadMoves(c.link["moves"], game.End)
	if err != nil {
		return game, fmt.Errorf("the link: %w", err)
	}
	if _, err := play(game.End, list, func(move string) { game.Moves = append(game.Moves, move) }); err != nil {
		return game, fmt.Errorf("the link: %w", err)
	}
	if typed, given := c.link["at"]; given {
		at, err := solver.ReadNumber(typed)
		if err != nil || at > len(game.Moves) {
			return game, fmt.Errorf("the link: at must be from 0 to %d, not %q", len(game.Moves), text.Excerpt(typed))
		}
		game.Moves = game.Moves[:at]
	}
	game.Inferred = true
	game.End, err = play(game.Start, paste.List{Items: slices.Values(game.Moves)}, func(string) {})
	return game, err
}
