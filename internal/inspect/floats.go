package inspect

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/tools/debug"
)

// goFloat matches a string, which is to be left alone, or a constant that the printer has spelt as Go spells floats.
var goFloat = regexp.MustCompile(`"(\\.|[^"\\])*"|#([-+]Inf|-?\d+\.\d+(e[-+]\d+)?|-?\d+e[-+]\d+)`)

// withJavaFloats respells the constants in the text of a node.
func withJavaFloats(n *hgraph.Node, text string) string {
	return goFloat.ReplaceAllStringFunc(text, func(match string) string {
		value, err := strconv.ParseFloat(match[1:], 64)
		if err != nil {
			return match
		}
		isSingle := func(n *hgraph.Node) bool {
			return n != nil && n.Op == hgraph.Constant && n.Type == hgraph.Float && n.FloatValue() == value
		}
		if isSingle(n) || slices.ContainsFunc(n.Inputs(), isSingle) {
			return "#" + debug.FormatFloat(value, 32)
		}
		return "#" + debug.FormatFloat(value, 64)
	})
}
