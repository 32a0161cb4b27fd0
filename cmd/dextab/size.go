package main

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// size is a number of bytes, written as for java -Xmx.
type size int64

func (s *size) String() string { return strconv.FormatInt(int64(*s), 10) }
func (*size) Type() string     { return "size" }

func (s *size) Set(text string) error {
	digits, shift := strings.ToLower(text), 0
	for i, unit := range []string{"k", "m", "g"} {
		if number, ok := strings.CutSuffix(strings.ToLower(text), unit); ok {
			digits = number
			shift = 10 * (i + 1)
		}
	}
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || n < 0 || n > math.MaxInt64>>shift {
		return errors.New("want a size such as 65536k, 512m or 2g")
	}
	*s = size(n << shift)
	return nil
}
