package learn

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// This file reads an answer as pupils write it: numbers or sums, among words that
// cannot change their value. Any other word is refused, as "5 thousand" is not 5.

// idleWords may stand round a number, also with an "s".
const idleWords = "about all altogether answer approx are around at away ball be child children cost count crossing distance drop each " +
	"exactly far forward frog glass glasses guess hop i i'd in is it it's its jump just kid least long maybe min minute most move my nd need number " +
	"of on only order pair people person place position probably rd round route sandglass sandglasses say seat so space st step stone swap take tap th " +
	"that that's the there they think time top total turn unit way will would"

// idleKorean may too, and also run together.
const idleKorean = "번째 번 회 개 칸 명 분 짜리 가지 마리 알 쌍 차례 걸음 수 정답 답 은 는 약 총 모두 최소 최대 정도 쯤 씩 이동 횟수 거리 경로 배치 모래시계 시계 아이 자리 " +
	"개구리 걷기 뛰기 이에요 이예요 예요 에요 이요 요 입니다 이다 임 같아요 일때 때"

// signOf gives the sign that a word stands for, or "".
func signOf(word string) string {
	switch word {
	case "and", "와", "과", "랑", "이랑", "하고", "그리고":
		return ","
	case "plus", "더하기":
		return "+"
	case "minus", "빼기":
		return "-"
	case "x", "times", "곱하기":
		return "*"
	case "factorial", "팩토리얼":
		return "!"
	case "squared", "제곱":
		return "²"
	case "equals":
		return "="
	}
	return ""
}

// readWord gives the sign that a word ends in, as "번과" does, or "" for an idle word.
func readWord(word string) (sign string, known bool) {
	idle := strings.Fields(idleWords)
	if sign := signOf(word); sign != "" || word == "" || slices.Contains(idle, word) || slices.Contains(idle, strings.TrimSuffix(word, "s")) {
		return sign, true
	}
	for part := range strings.FieldsSeq(idleKorean) {
		if rest, begins := strings.CutPrefix(word, part); begins {
			return readWord(rest)
		}
	}
	return "", false
}

// meaningOf is readWord for a word in its place. Nothing is multiplied in "x = 24" or "24 times", but it is in "2n".
func meaningOf(word string, opens bool, rest string) (sign string, err error) {
	if opens && slices.Contains([]string{"a", "n", "x"}, word) || word == "times" && !strings.ContainsFunc(rest, isDigit) {
		return "", nil
	}
	sign, known := readWord(word)
	if !known {
		return "", words.Say("learn.unread", words.Quote(word))
	}
	return sign, nil
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isLetter(r rune) bool { return unicode.IsLetter(r) || r == '\'' }

func startsWithDigit(text string) bool { return text != "" && isDigit(rune(text[0])) }

// span parts a text after the characters that it begins with.
func span(text string, belongs func(rune) bool) (head, rest string) {
	rest = strings.TrimLeftFunc(text, belongs)
	return text[:len(text)-len(rest)], rest
}

// cutNumber takes the digits off a text and, if grouped, their further groups of three.
func cutNumber(text string, grouped bool) (digits, rest string) {
	digits, rest = span(text, isDigit)
	for grouped = grouped && len(digits) <= 3 && digits[0] != '0'; grouped && rest != ""; {
		group, after := span(rest[1:], isDigit)
		if len(group) != 3 || rest[0] != ',' && rest[0] != ' ' {
			break
		}
		digits += group
		rest = after
	}
	return digits, rest
}

// tokensOf cuts a folded text into numbers and signs. In a list, a comma or a space always parts two numbers.
func tokensOf(text string, isList bool) (tokens []string, err error) {
	afterNumber := false
	for text != "" {
		first, size := utf8.DecodeRuneInString(text)
		token, rest := text[:size], text[size:]
		switch {
		case isDigit(first):
			token, rest = cutNumber(text, !isList)
		case unicode.IsLetter(first):
			token, rest = span(text, isLetter)
			if token, err = meaningOf(strings.Trim(token, "'"), len(tokens) == 0, rest); err != nil {
				return nil, err
			}
		case first == '.' && startsWithDigit(rest):
			return nil, noNumber{}
		case first == '!' && !afterNumber, strings.ContainsRune(` .?:~"'`, first):
			token = ""
		case strings.ContainsRune("×✕·⋅*", first):
			token = "*"
		case first == '÷':
			token = "/"
		case strings.ContainsRune(",;&", first), isList && strings.ContainsRune("()[]{}", first):
			token = ","
		case !strings.ContainsRune("+-/^²³!()=", first):
			return nil, words.Say("learn.unread", words.Quote(token))
		}
		if token != "" {
			tokens = append(tokens, token)
		}
		if first != ' ' {
			afterNumber = isDigit(first) || token == ")" || token == "!"
		}
		text = rest
	}
	return tokens, nil
}

// numbersIn gives the value of each number or sum in a folded text.
func numbersIn(text string, isList bool) (numbers []int, err error) {
	tokens, err := tokensOf(text, isList)
	for sums := (arithmetic{tokens: tokens}); err == nil && len(sums.tokens) > 0; err = sums.err {
		if !sums.take(",") && !sums.take("=") {
			numbers = append(numbers, sums.equation())
		}
	}
	return numbers, err
}

// read takes a typed answer. A last "!" makes a factorial, unless it may as well be a shout.
func (q Question) read(typed string) (got []int, err error) {
	if utf8.RuneCountInString(typed) > longestAnswer {
		return nil, q.whatToType()
	}
	text := strings.ToLower(strings.TrimSpace(solver.Fold(strings.ReplaceAll(typed, "’", "'"))))
	text = strings.ReplaceAll(text, "일 때", "일때") // alone, 일 may be the number 1
	got, err = q.readFolded(text)
	if calm := strings.TrimRight(text, "! ."); strings.HasSuffix(strings.TrimRight(text, " ."), "!") && (err != nil || !q.isRight(got)) {
		if other, otherErr := q.readFolded(calm); otherErr == nil && (err != nil || q.isRight(other)) {
			return nil, words.Say("learn.factorial", words.Quote(calm))
		}
	}
	return got, err
}

func (q Question) readFolded(text string) (got []int, err error) {
	isDigitEach := q.Kind == Numbers && slices.Max(q.Want) < 10 && len(text) == len(q.Want) && strings.TrimFunc(text, isDigit) == ""
	if isDigitEach {
		text = strings.Join(strings.Split(text, ""), ",")
	}
	got, err = numbersIn(text, q.Kind == Numbers)
	switch {
	case errors.Is(err, noNumber{}), !strings.ContainsFunc(text, isDigit):
		return nil, q.whatToType()
	case err != nil:
		return nil, err
	case len(got) != max(1, len(q.Want)):
		return nil, q.whatToType()
	}
	return got, nil
}

func (q Question) whatToType() words.Phrase {
	if q.Kind == Numbers {
		return words.Say("learn.numbers", len(q.Want))
	}
	return words.Say("learn.number")
}
