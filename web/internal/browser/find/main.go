//go:build !js

// Command find prints the browser that the tests would use, or fails.
package main

import (
	"fmt"
	"log"

	"hopdropflip/web/internal/browser"
)

func main() {
	path, err := browser.Find()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(path)
}
