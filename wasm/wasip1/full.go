//go:build wasip1 && !plain

package main

import "github.com/dextab/dextab/internal/analysis"

var analyst = analysis.Tools{}
