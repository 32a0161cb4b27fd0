package android

import (
	"fmt"
	"regexp"
	"strconv"
	"sync"
)

// ScreenProperty tells the framework the device's screen, in the form that CheckScreen takes.
const ScreenProperty = "dextab.screen"

// The limits on a screen: its sides in dp, and its pixels to a dp.
const (
	minSide, maxSide       = 100, 4000
	minDensity, maxDensity = 0.75, 4
)

var screenForm = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d{1,9})x(\d{1,9})(?:@(\d{1,9}(?:\.\d{1,9})?))?$`)
})

// CheckScreen refuses a text that is not a screen's width, height and density, such as "411x823@2".
func CheckScreen(text string) error {
	parts := screenForm().FindStringSubmatch(text)
	if parts == nil {
		return fmt.Errorf("%q is not a screen: write its size in dp and its density, as in 411x823@2", text)
	}
	within := func(number string, low, high float64) bool {
		n, err := strconv.ParseFloat(number, 64)
		return err == nil && n >= low && n <= high
	}
	if !within(parts[1], minSide, maxSide) || !within(parts[2], minSide, maxSide) {
		return fmt.Errorf("the screen %s must have sides from %d to %d dp", text, minSide, maxSide)
	}
	if parts[3] != "" && !within(parts[3], minDensity, maxDensity) {
		return fmt.Errorf("the screen %s must have a density from %v to %v", text, minDensity, maxDensity)
	}
	return nil
}
