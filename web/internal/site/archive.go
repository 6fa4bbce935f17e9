package site

import (
	"archive/tar"
	"archive/zip"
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
	writer, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // only a bad level fails
	return squeeze(&out, writer, content)
}

// squeeze ignores errors, as writing to memory has none.
func squeeze(out *bytes.Buffer, writer io.WriteCloser, content []byte) []byte {
	_, _ = writer.Write(content)
	_ = writer.Close()
	return out.Bytes()
}

// WithCopies adds a .gz and a .br copy of each file that is not compressed already, which takes about a minute.
func (s Site) WithCopies() Site { return s.withCopies(".gz", gzipped).withCopies(".br", Brotli) }

func (s Site) withCopies(ending string, compress func([]byte) []byte) Site {
	files := maps.Clone(s)
	for name, content := range s {
		if !IsCompressed(name) && s[name+ending] == nil {
			files[name+ending] = compress(content)
		}
	}
	return files
}

// IsCompressed reports whether a file would gain nothing by it.
func IsCompressed(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".gz", ".br"}, path.Ext(name))
}

// Tar writes the site as a .tar.gz with one folder.
func (s Site) Tar(w io.Writer, folder string) error {
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	// Hosts answer If-Modified-Since by this time, so it must differ between releases.
	now := time.Now()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if err := archive.WriteHeader(&tar.Header{Name: path.Join(folder, name), Mode: 0o644, Size: int64(len(s[name])), ModTime: now}); err != nil {
			return err
		}
		if _, err := archive.Write(s[name]); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), zipped.Close())
}

// Zip writes the site as a .zip with index.html at its top, where itch.io looks for it.
func (s Site) Zip(w io.Writer) error {
	archive := zip.NewWriter(w)
	now := time.Now()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now}
		header.SetMode(0o644)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(s[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}
