// Package abi holds what the wasip1 build and its wazero host agree on.
package abi

// What a function of the host returns, if it can fail.
const (
	Done   = 0
	Failed = -1 // the error's text is the answer, to be fetched with take
)
