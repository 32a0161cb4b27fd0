// Package abi holds what the wasip1 build and its wazero host agree on: a function of the host
// returns a count, or one of these.
package abi

// The results that are not counts.
const (
	Failed     = -1 // the error's text is the answer, to be fetched with take
	WouldBlock = -2
	EOF        = -3
)
