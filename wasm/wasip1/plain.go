//go:build wasip1 && plain

package main

import "github.com/dextab/dextab/internal/engine"

// analyst is nil: the plain build has none.
var analyst engine.Analyst
