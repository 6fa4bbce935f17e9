package site

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"path"
	"slices"
	"time"

	"github.com/andybalholm/brotli"
)

// Brotli compresses as tightly as the format allows.
func Brotli(content []byte) []byte {
	var out bytes.Buffer
	return squeeze(&out, brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24}), content)
}

func gzipped(content []byte) []byte {
	var out bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid
	return squeeze(&out, writer, content)
}

// squeeze ignores errors, as writing to memory has none.
func squeeze(out *bytes.Buffer, writer io.WriteCloser, content []byte) []byte {
	_, _ = writer.Write(content)
	_ = writer.Close()
	return out.Bytes()
}

// Archive writes the site as a .tar.gz with one folder, adding a .br and a .gz
// copy of each file that is not compressed already.
func (s Site) Archive(w io.Writer, folder string) error {
	files := maps.Clone(s)
	for name, content := range s {
		if path.Ext(name) != ".png" {
			files[name+".br"], files[name+".gz"] = Brotli(content), gzipped(content)
		}
	}
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	// Hosts answer If-Modified-Since by this time, so it must differ between releases.
	now := time.Now()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := archive.WriteHeader(&tar.Header{Name: path.Join(folder, name), Mode: 0o644, Size: int64(len(files[name])), ModTime: now}); err != nil {
			return err
		}
		if _, err := archive.Write(files[name]); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), zipped.Close())
}
