// Package e2e holds the tests that drive the built site in a real browser.
package e2e
