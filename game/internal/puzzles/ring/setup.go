// Package ring presents drop the handkerchief.
package ring

import (
	"cmp"
	"slices"
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/paste"
	"hopdropflip/solver/ring"
)

// The page's limits.
const (
	fewestPeople = 3
	mostPeople   = 24
)

const classicPeople = 8

type mode struct{}

func (mode) Open(q play.Query) (play.Setup, error) {
	read, err := readStart(q)
	if err != nil {
		return play.Setup{}, err
	}
	start := read.Start
	seats := start.Seats()
	if len(seats) < fewestPeople || len(seats) > mostPeople {
		return play.Setup{}, words.Say("reason.people-range", len(seats), fewestPeople, mostPeople)
	}
	query := "seats=" + start.String()
	if slices.IsSorted(seats) {
		query = "people=" + strconv.Itoa(len(seats))
	}
	return play.Setup{Query: query, Start: start, Aim: words.Say("ring.aim"), Pasted: play.PastedFrom(read),
		Fields: []play.Field{play.SizeField("people", len(seats), fewestPeople, mostPeople)}}, nil
}

func readStart(q play.Query) (read paste.Game[ring.Ring], err error) {
	if text, given := q["seats"]; given {
		read, err = paste.Ring(text)
		return read, cmp.Or(err, q.Agrees("people", len(read.Start.Seats())))
	}
	people, err := q.Number("people", classicPeople, fewestPeople, mostPeople)
	if err != nil {
		return read, err
	}
	read.Start, err = ring.New(people)
	return read, err
}

func (mode) Adjust(_ play.Setup, field, value string) (play.Query, words.Phrase) {
	return play.Query{field: value}, words.Phrase{}
}

func (mode) Read(_ play.Setup, typed string) play.Query { return play.Query{"seats": typed} }

// Deal: It keeps the size, except that three people
// have only one puzzle between them.
func (mode) Deal(s play.Setup, random func(int) int) play.Query {
	people := max(len(s.Start.(ring.Ring).Seats()), fewestPeople+1)
	return play.Query{"seats": words.List(play.Shuffled(people, random), ",")}
}

func levels() []play.Level {
	return []play.Level{
		{Name: "first", Query: "people=3"},
		{Name: "four", Query: "people=4"},
		{Name: "five", Query: "people=5"},
		{Name: "six", Query: "people=6"},
		{Name: "classic", Query: "people=8"},
		{Name: "shuffled", Query: "seats=3,1,4,2,5"},
		{Name: "class", Query: "people=11"},
		{Name: "scramble", Query: "seats=1,5,3,8,2,7,4,9,6"},
	}
}
