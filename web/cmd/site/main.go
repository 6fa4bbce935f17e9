//go:build !js

// Command site builds, serves or packs the static site. build.sh calls it.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"hopdropflip/web/internal/site"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errors.New("usage: site build | dist | serve PORT | flags")
	}
	if args[0] == "flags" {
		fmt.Println(strings.Join(site.SmallFlags(), " "))
		return nil
	}
	port, err := strconv.Atoi(args[len(args)-1])
	if args[0] == "serve" && (err != nil || port < 0 || port > 65535) {
		return fmt.Errorf("the port must be a number from 0 to 65535, not %q", args[len(args)-1])
	}
	root, err := site.Root()
	if err != nil {
		return err
	}
	built, err := build(root, os.Getenv("SITE_URL"))
	if err != nil {
		return err
	}
	dir := filepath.Join(root, "web", "dist")
	if err := built.Write(dir); err != nil {
		return err
	}
	switch args[0] {
	case "serve":
		return serve(built, port)
	case "dist":
		return pack(built, filepath.Join(dir, "hopdropflip-site"))
	}
	fmt.Println("Built the site in", dir)
	return nil
}

// build adds the links' picture if it is given the site's address.
func build(root, address string) (site.Site, error) {
	if address == "" {
		return site.Build(root)
	}
	folder, err := site.ReadAddress(address)
	if err != nil {
		return nil, fmt.Errorf("SITE_URL: %w", err)
	}
	built, err := site.Build(root)
	if err != nil {
		return nil, err
	}
	return built, built.AddPreview(folder)
}

func serve(built site.Site, port int) error {
	listener, err := site.Listen(port)
	if err != nil {
		return err
	}
	if port != 0 && listener.Addr().(*net.TCPAddr).Port != port {
		fmt.Printf("Port %d is taken, so another is used.\n", port)
	}
	fmt.Printf("Hop, Drop, Flip is at http://%s/ (Ctrl-C stops it)\n", listener.Addr())
	return (&http.Server{Handler: built, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}

// pack writes both archives. The path lacks their endings.
func pack(built site.Site, path string) error {
	fmt.Println("Compressing, which takes about a minute...")
	files := built.WithCopies()
	var tarred, zipped bytes.Buffer
	if err := errors.Join(files.Tar(&tarred, "hopdropflip"), files.Zip(&zipped)); err != nil {
		return err
	}
	if err := os.WriteFile(path+".tar.gz", tarred.Bytes(), 0o644); err != nil {
		return err
	}
	if err := os.WriteFile(path+".zip", zipped.Bytes(), 0o644); err != nil {
		return err
	}
	fmt.Printf("Packed the site in %[1]s.tar.gz and %[1]s.zip\n", path)
	return nil
}
