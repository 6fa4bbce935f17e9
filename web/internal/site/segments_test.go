package site

import "testing"

func TestDataSegmentsAreJoinedAtTheirAddresses(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x0a\x02hi"
	program := func(data string) []byte {
		return append(appendSized([]byte(header+other+"\x0b"), []byte(data)), other...)
	}
	const ab, c = "\x00\x41\x01\x0b\x02ab", "\x00\x41\x05\x0b\x01c"
	joined, err := joinData(program("\x02" + c + ab))
	if want := program("\x01\x00\x41\x00\x0b\x06\x00ab\x00\x00c"); err != nil || string(joined) != string(want) {
		t.Errorf("got %q and %v, want %q", joined, err, want)
	}
	for name, data := range map[string]string{"cut short": "\x02" + ab, "passive": "\x01\x01\x02ab"} {
		if _, err := joinData(program(data)); err == nil {
			t.Errorf("data that is %s is taken", name)
		}
	}
}
