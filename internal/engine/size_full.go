//go:build !plain

package engine

// isPlain is false: this build serves every request. See size_plain.go.
const isPlain = false
