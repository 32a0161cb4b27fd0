// Package tests checks the whole product as users meet it: every folder in cases, on every engine
// and tier. A new case needs no code. See docs/testing.md.
package tests
