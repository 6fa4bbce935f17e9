// Package gifs writes a looping GIF one frame at a time, and stores of each
// only the pixels that have changed. Package image/gif wants every frame in
// memory at once, which for a long game is more than a phone has.
package gifs

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"slices"
)

// The marks and flags of the GIF89a format.
const (
	signature     = "GIF89a"
	loopForEver   = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	frameControl  = "\x21\xf9\x04"
	frameMark     = 0x2c
	endMark       = 0x3b
	fullPalette   = 0x87 // a palette of 256 entries follows
	fullDepth     = 0x70 // eight bits to a channel
	layOver       = 0x05 // the frame stays, and has a transparent entry
	bitsToAnIndex = 8
	longestBlock  = 255
)

// Writer collects the file. Call UsePalette before the first Frame.
type Writer struct {
	file []byte
	// shown is the palette entry that each pixel has by now.
	shown  *image.Paletted
	colour *matcher
	// ownPalette says that frames carry a palette, as the file's is another.
	ownPalette bool
	// delayAt is where in the file the last frame's delay is.
	delayAt int

	changes    *image.Paletted
	compressor lzw.Writer
}

// NewWriter starts a file of that size in pixels.
func NewWriter(width, height int) *Writer {
	bounds := image.Rect(0, 0, width, height)
	return &Writer{shown: image.NewPaletted(bounds, nil), changes: image.NewPaletted(bounds, nil)}
}

// UsePalette chooses the colours of the frames to come. The next must be whole.
func (w *Writer) UsePalette(census Census) {
	w.ownPalette = w.colour != nil
	w.colour = &matcher{palette: census.palette()}
	clear(w.shown.Pix)
	if w.ownPalette {
		return
	}
	w.file = append(w.file, signature...)
	w.numbers(w.shown.Rect.Dx(), w.shown.Rect.Dy())
	w.file = append(w.file, fullPalette|fullDepth, 0, 0)
	w.writePalette()
	w.file = append(w.file, loopForEver...)
}

// Frame adds an opaque picture that differs from the last only inside a box.
// It lasts as long as the calls of Wait after it say.
func (w *Writer) Frame(picture *image.RGBA, box image.Rectangle) {
	box = w.compare(picture, box)
	if box.Empty() {
		return
	}
	w.file = append(w.file, frameControl...)
	w.file = append(w.file, layOver)
	w.delayAt = len(w.file)
	w.numbers(0)
	w.file = append(w.file, unchanged, 0, frameMark)
	w.numbers(box.Min.X, box.Min.Y, box.Dx(), box.Dy())
	if w.ownPalette {
		w.file = append(w.file, fullPalette)
		w.writePalette()
	} else {
		w.file = append(w.file, 0)
	}
	w.writeChanges(box)
}

// Wait shows the last frame for that many hundredths of a second more.
func (w *Writer) Wait(hundredths int) {
	delay := w.file[w.delayAt:]
	binary.LittleEndian.PutUint16(delay, binary.LittleEndian.Uint16(delay)+uint16(hundredths))
}

// Finish returns the file.
func (w *Writer) Finish() []byte { return append(w.file, endMark) }

// compare fills changes inside the box, and returns the least box round them.
func (w *Writer) compare(picture *image.RGBA, box image.Rectangle) (changed image.Rectangle) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		first, last := box.Max.X, box.Min.X-1
		for x := box.Min.X; x < box.Max.X; x++ {
			at := y*w.shown.Stride + x
			index := w.colour.index(picture.Pix[at*4], picture.Pix[at*4+1], picture.Pix[at*4+2])
			w.changes.Pix[at] = unchanged
			if index != w.shown.Pix[at] {
				w.shown.Pix[at] = index
				w.changes.Pix[at] = index
				first, last = min(first, x), x
			}
		}
		if first <= last {
			changed = changed.Union(image.Rect(first, y, last+1, y+1))
		}
	}
	return changed
}

func (w *Writer) writeChanges(box image.Rectangle) {
	var packed bytes.Buffer
	w.compressor.Reset(&packed, lzw.LSB, bitsToAnIndex)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		_, _ = w.compressor.Write(w.changes.Pix[w.changes.PixOffset(box.Min.X, y):][:box.Dx()]) // writing to memory cannot fail
	}
	_ = w.compressor.Close()

	w.file = append(w.file, bitsToAnIndex)
	for block := range slices.Chunk(packed.Bytes(), longestBlock) {
		w.file = append(w.file, byte(len(block)))
		w.file = append(w.file, block...)
	}
	w.file = append(w.file, 0)
}

func (w *Writer) writePalette() {
	for _, colour := range w.colour.palette {
		w.file = append(w.file, colour[:]...)
	}
}

func (w *Writer) numbers(numbers ...int) {
	for _, number := range numbers {
		w.file = binary.LittleEndian.AppendUint16(w.file, uint16(number))
	}
}
