package solver

// Reason says why something was refused, in a form that can be translated.
// Each comment lists the [Error.Args] that come with it. They are decimal
// numbers, except for "text", which is what the user typed, cut short.
type Reason string

// Reasons for refusing text.
const (
	// Empty: there is nothing to read. No Args.
	Empty Reason = "empty"
	// BadNumber: not a whole number of 0 or more. Args: text.
	BadNumber Reason = "bad-number"
	// HugeNumber: a number of more than nine digits. Args: text.
	HugeNumber Reason = "huge-number"
	// BadMove: not a move of any puzzle. Args: text.
	BadMove Reason = "bad-move"
	// BadGoal: not any, slow, longest, none or a minute from 1. Args: text.
	BadGoal Reason = "bad-goal"
	// BadJump: not any or other. Args: text.
	BadJump Reason = "bad-jump"
	// BadStone: a character that is neither a frog nor a free stone. Args: text.
	BadStone Reason = "bad-stone"
	// MixedGaps: a row marks free stones in two ways, so one may be
	// punctuation. Args: text of the first mark, text of the second.
	MixedGaps Reason = "mixed-gaps"
	// LoneNumber: one number stands where a list should. Args: the number.
	LoneNumber Reason = "lone-number"
	// RepeatedNumber: a list holds a number twice. Args: that number, the
	// smallest missing number.
	RepeatedNumber Reason = "repeated-number"
	// StrayNumber: a list of n numbers holds one outside 1..n. Args: that
	// number, n, the smallest missing number.
	StrayNumber Reason = "stray-number"
	// UnknownWay: a row does not show which family goes right. No Args.
	UnknownWay Reason = "unknown-way"
	// RunnerUnknown: a seating from the middle of a game does not show where
	// the runner stands. No Args.
	RunnerUnknown Reason = "runner-unknown"
	// NoMoveToLine: no legal move leads to a line of a game. Args: that line,
	// the line of the position before, the line's text.
	NoMoveToLine Reason = "no-move-to-line"
	// NoMoveInLine: the same for two positions of one line. Args: the line, its text.
	NoMoveInLine Reason = "no-move-in-line"
	// NoPosition: a text is all prose. No Args.
	NoPosition Reason = "no-position"
	// NoStart: a game in other symbols lacks its starting row. Args: its first
	// line, that line's text.
	NoStart Reason = "no-start"
	// StrayPieces: a line holds pieces, but no position. Args: that line, the
	// line of the position, the first line's text.
	StrayPieces Reason = "stray-pieces"
	// TwoReadings: a text may be either of two positions, or lists of moves. Args: the two, as text.
	TwoReadings Reason = "two-readings"
	// NoMoves: a text that should be a list of moves is all prose. No Args.
	NoMoves Reason = "no-moves"
	// Columns: a list of moves is a table that also numbers them. Args: its first line, that line's text.
	Columns Reason = "columns"
	// HopOrMoves: two stones may be one move or two. Args: the two stones.
	HopOrMoves Reason = "hop-or-moves"
	// NoSuchHop: a move from one stone to another is illegal. Args: the move's
	// number, the two stones.
	NoSuchHop Reason = "no-such-hop"
)

// Reasons for refusing a size.
const (
	// NoFrogs: a row without a frog, or a family of negative size. No Args.
	NoFrogs Reason = "no-frogs"
	// NoGap: a row without a free stone. No Args.
	NoGap Reason = "no-gap"
	// RowTooLarge: a row past the limits of package frogs. Args: frogs going
	// right, frogs going left, free stones.
	RowTooLarge Reason = "row-too-large"
	// PeopleRange: too few or too many people. Args: the size, least, most.
	PeopleRange Reason = "people-range"
	// GlassesRange: too few or too many glasses. Args: the size, least, most.
	GlassesRange Reason = "glasses-range"
	// TooLargeToSolve: too many people or glasses for this question. Args: the
	// size, most.
	TooLargeToSolve Reason = "too-large-to-solve"
	// TooLargeToCount: too many people to count routes. Args: the size, most.
	TooLargeToCount Reason = "too-large-to-count"
)

// Reasons for refusing a frog's move.
const (
	// NoSuchStone: the move names no stone of the row. Args: text, stones.
	NoSuchStone Reason = "no-such-stone"
	// EmptyStone: no frog sits there. Args: the stone.
	EmptyStone Reason = "empty-stone"
	// FrogBlocked: the frog can neither step nor jump. Args: its stone.
	FrogBlocked Reason = "frog-blocked"
	// FrogAtEnd: the frog is on the last stone of its way. Args: its stone.
	FrogAtEnd Reason = "frog-at-end"
	// OwnFamily: the frog would jump its own family, which the row's rule
	// forbids. Args: its stone.
	OwnFamily Reason = "own-family"
)

// Reasons for refusing a drop, or a question about a ring.
const (
	// NoSuchSeat: the move names no seat of the ring. Args: text, seats.
	NoSuchSeat Reason = "no-such-seat"
	// FirstDrop: the first drop must be at seat 1. Args: the seat tried.
	FirstDrop Reason = "first-drop"
	// SeatJustLeft: the runner has just left that seat. Args: the seat.
	SeatJustLeft Reason = "seat-just-left"
	// RingStarted: only a ring before its first drop is explained. No Args.
	RingStarted Reason = "ring-started"
)

// Reasons for refusing a sandglass move.
const (
	// NeedSwap: the move is neither a swap nor "t". Args: text.
	NeedSwap Reason = "need-swap"
	// NoSuchPlace: a swap names no place of the table. Args: the place, places.
	NoSuchPlace Reason = "no-such-place"
	// SamePlace: a swap names one place twice. Args: the place.
	SamePlace Reason = "same-place"
	// ClockStarted: a swap after the first minute. No Args.
	ClockStarted Reason = "clock-started"
	// RunFinished: a move after the glasses ran out together. Args: the minute.
	RunFinished Reason = "run-finished"
)
