//go:build js && wasm

// Command app is the playground. It runs in the scene's frame and works the
// page around it.
package main

import "hopdropflip/web/internal/binding"

func main() { binding.Run() }
