package learn

import (
	"cmp"
	"strconv"

	"hopdropflip/game/internal/words"
)

// largestNumber bounds every step of a sum, so that none can overflow.
const largestNumber = 999_999_999

// noNumber is the fault of a text that makes no whole number.
type noNumber struct{}

func (noNumber) Error() string { return "no whole number" }

// arithmetic works out a pupil's sums, with the usual order of operations.
type arithmetic struct {
	tokens []string
	// err is the first fault. Values mean nothing after it.
	err error
}

func (a *arithmetic) fail(err error) int {
	a.err = cmp.Or(a.err, err)
	a.tokens = nil
	return 0
}

func (a *arithmetic) take(sign string) bool {
	found := len(a.tokens) > 0 && a.tokens[0] == sign
	if found {
		a.tokens = a.tokens[1:]
	}
	return found
}

func (a *arithmetic) bounded(value int64) int {
	if value > largestNumber || value < -largestNumber {
		return a.fail(words.Say("learn.too-large"))
	}
	return int(value)
}

func (a *arithmetic) times(x, y int) int { return a.bounded(int64(x) * int64(y)) }

// equation is one sum, or several that are said to be equal.
func (a *arithmetic) equation() int {
	value := a.sum()
	for a.take("=") && len(a.tokens) > 0 {
		if other := a.sum(); other != value {
			return a.fail(words.Say("learn.unequal", value, other))
		}
	}
	if value < 0 {
		return a.fail(noNumber{})
	}
	return value
}

func (a *arithmetic) sum() int {
	for value := a.product(); ; {
		switch {
		case a.take("+"):
			value = a.bounded(int64(value + a.product()))
		case a.take("-"):
			value = a.bounded(int64(value - a.product()))
		default:
			return value
		}
	}
}

func (a *arithmetic) product() int {
	for value := a.power(); ; {
		switch {
		case a.take("*"):
			value = a.times(value, a.power())
		case a.take("/"):
			divisor := a.power()
			if divisor == 0 || value%divisor != 0 {
				return a.fail(noNumber{})
			}
			value /= divisor
		default:
			return value
		}
	}
}

// power is a number with one of the signs that may follow it.
func (a *arithmetic) power() int {
	base := a.number()
	switch {
	case a.take("!"):
		return a.factorial(base)
	case a.take("²"):
		return a.raised(base, 2)
	case a.take("³"):
		return a.raised(base, 3)
	case a.take("^"):
		return a.raised(base, a.power())
	}
	return base
}

func (a *arithmetic) factorial(n int) int {
	if n < 0 {
		return a.fail(noNumber{})
	}
	value := 1
	for ; n > 1 && a.err == nil; n-- {
		value = a.times(value, n)
	}
	return value
}

func (a *arithmetic) raised(base, exponent int) int {
	const largestExponent = 30
	if exponent < 0 || exponent > largestExponent {
		return a.fail(noNumber{})
	}
	value := 1
	for range exponent {
		value = a.times(value, base)
	}
	return value
}

func (a *arithmetic) number() int {
	a.take("+")
	if a.take("(") {
		if value := a.sum(); a.take(")") {
			return value
		}
		return a.fail(noNumber{})
	}
	if len(a.tokens) == 0 || !startsWithDigit(a.tokens[0]) {
		return a.fail(noNumber{})
	}
	value, _ := strconv.ParseInt(a.tokens[0], 10, 64) // too many digits give the largest value
	a.tokens = a.tokens[1:]
	return a.bounded(value)
}
