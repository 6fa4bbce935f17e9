package site

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// joinData rewrites a wasm program's data as one segment, with the same memory as
// its result. Go's linker cuts the data into 100,000 pieces to leave zeros out, and
// their addresses compress far worse than the zeros do.
func joinData(wasm []byte) ([]byte, error) {
	const headerSize, dataSection = 8, 11
	joined, rest := bytes.Clone(wasm[:headerSize]), bytes.NewBuffer(wasm[headerSize:])
	for rest.Len() > 0 {
		id := rest.Next(1)[0]
		content, err := readSized(rest)
		if err == nil && id == dataSection {
			content, err = asOneSegment(bytes.NewBuffer(content))
		}
		if err != nil {
			return nil, err
		}
		joined = appendSized(append(joined, id), content)
	}
	return joined, nil
}

// A segment begins with its memory and "i32.const", and its address ends with "end".
const segmentStart, addressEnd = "\x00\x41", "\x0b"

func asOneSegment(section *bytes.Buffer) ([]byte, error) {
	count, err := binary.ReadUvarint(section)
	if err != nil {
		return nil, err
	}
	var memory []byte
	for range count {
		start := string(section.Next(len(segmentStart)))
		address, addressErr := binary.ReadUvarint(section) // never negative, so it reads as unsigned
		end := string(section.Next(len(addressEnd)))
		data, dataErr := readSized(section)
		if addressErr != nil || dataErr != nil || start != segmentStart || end != addressEnd {
			return nil, errors.New("the wasm's data is not as Go's linker writes it")
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	const oneSegment, addressZero = "\x01", "\x00"
	return appendSized([]byte(oneSegment+segmentStart+addressZero+addressEnd), memory), nil
}

func readSized(from *bytes.Buffer) ([]byte, error) {
	size, err := binary.ReadUvarint(from)
	if err != nil || size > uint64(from.Len()) {
		return nil, errors.New("the wasm is cut short")
	}
	return from.Next(int(size)), nil
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}
