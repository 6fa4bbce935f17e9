package classic

import (
	"cmp"
	"slices"
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/paste"
	"hopdropflip/solver/ring"
)

func open(q play.Query) (play.Setup, error) {
	read, err := readStart(q)
	if err != nil {
		return play.Setup{}, err
	}
	start := read.Start
	seats := start.Seats()
	if len(seats) < FewestPeople || len(seats) > MostPeople {
		return play.Setup{}, words.Say("reason.people-range", len(seats), FewestPeople, MostPeople)
	}
	query := "seats=" + start.String()
	if slices.IsSorted(seats) {
		query = "people=" + strconv.Itoa(len(seats))
	}
	return play.Setup{Query: query, Start: start, Aim: words.Say("ring.aim"), Pasted: play.PastedFrom(read),
		Fields: []play.Field{play.SizeField("people", len(seats), FewestPeople, MostPeople)}}, nil
}

func readStart(q play.Query) (read paste.Game[ring.Ring], err error) {
	if text, given := q["seats"]; given {
		read, err = paste.Ring(text)
		return read, cmp.Or(err, q.Agrees("people", len(read.Start.Seats())))
	}
	people, err := q.Number("people", UsualPeople, FewestPeople, MostPeople)
	if err != nil {
		return read, err
	}
	read.Start, err = ring.New(people)
	return read, err
}

func adjust(_ play.Setup, field, value string) (play.Query, words.Phrase) {
	return play.Query{field: value}, words.Phrase{}
}

func read(_ play.Setup, typed string) play.Query { return play.Query{"seats": typed} }
