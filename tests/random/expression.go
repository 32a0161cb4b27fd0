package random

import (
	"fmt"
	"strings"
)

var edgeLiterals = map[string][]string{
	"int": {"0", "1", "-1", "2", "7", "31", "32", "255", "65536", "-128", "Integer.MIN_VALUE", "Integer.MAX_VALUE"},
	"long": {
		"0L", "1L", "-1L", "2L", "63L", "64L", "0xffffffffL", "0x100000000L", "Long.MIN_VALUE", "Long.MAX_VALUE",
	},
	"float":  {"0f", "-0f", "1f", "-1f", "0.5f", "2f", "3e9f", "1e-40f", "Float.NaN", "Float.POSITIVE_INFINITY"},
	"double": {"0d", "-0d", "1d", "-1d", "0.5", "2d", "1e19", "-2.5", "Double.NaN", "Double.NEGATIVE_INFINITY"},
}

func (g *generator) literal(kind string) string {
	switch {
	case kind == "boolean":
		return pick(g, "true", "false")
	case edgeLiterals[kind] == nil:
		return convert(g.literal("int"), "int", kind)
	case g.oneIn(2):
		return "(" + pick(g, edgeLiterals[kind]...) + ")"
	case kind == "int":
		return fmt.Sprintf("(%d)", int32(g.Uint32())>>g.IntN(32))
	case kind == "long":
		return fmt.Sprintf("(%dL)", int64(g.Uint64())>>g.IntN(64))
	}
	return fmt.Sprintf("(%.3f%c)", g.NormFloat64()*100, kind[0])
}

func convert(expression, from, to string) string {
	switch {
	case from == to:
		return expression
	case to == "boolean":
		return "(" + expression + " > 0)"
	case from == "boolean":
		expression = "(" + expression + " ? 1 : 0)"
	}
	return "((" + to + ") " + expression + ")"
}

// anyKind also picks among the reference types.
func (g *generator) anyKind() string {
	switch g.IntN(6) {
	case 0:
		return "Node"
	case 1:
		return pick(g, g.kinds...) + "[]"
	}
	return g.kind()
}

// variable returns one in scope, more often a near one, or "".
func (g *generator) variable(kind string, assignable bool) string {
	var names []string
	for _, v := range g.scope {
		if v.kind == kind && (!assignable || !v.fixed) {
			names = append(names, v.name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return names[max(g.IntN(len(names)), g.IntN(len(names)))]
}

// index is mostly within any array, and sometimes just outside.
func (g *generator) index(array string) string {
	for i := len(g.scope) - 1; i > 0; i-- {
		if v := g.scope[i]; v.fixed && v.kind == "int" && v.name != "round" && !g.oneIn(4) {
			format := pick(g, "%s", "%s", "%s", "%s", "%s + 1", "%s - 1", "31 - %s", "%s / 2", "%s * 2")
			return fmt.Sprintf(format, v.name)
		}
	}
	switch g.IntN(12) {
	case 0:
		return "round / 4"
	case 1, 2:
		return array + ".length - 1"
	case 3, 4, 5:
		return fmt.Sprint(g.IntN(4))
	}
	return g.expression("int", 1) + " & 31"
}

// place returns something that can be assigned.
func (g *generator) place(kind string) string {
	array, plain := g.variable(kind+"[]", false), g.variable(kind, true)
	switch choice := g.IntN(10); {
	case choice < 3 && array != "":
		return array + "[" + g.index(array) + "]"
	case choice < 8 && plain != "":
		return plain
	}
	return g.variable("Node", false) + "." + kind + "Field"
}

func (g *generator) call(m method, depth int) string {
	g.cost += g.repeats * m.cost
	var args []string
	for _, kind := range m.parameters {
		args = append(args, g.expression(kind, depth))
	}
	return m.name + "(" + strings.Join(args, ", ") + ")"
}

func (g *generator) expression(kind string, depth int) string {
	switch {
	case kind == "Node" || strings.HasSuffix(kind, "[]"):
		return g.reference(kind, depth)
	case depth <= 0 || g.oneIn(6):
		if name := g.variable(kind, false); name != "" && !g.oneIn(4) {
			return name
		}
		if g.oneIn(3) {
			return convert(g.variable("int", false), "int", kind)
		}
		return g.literal(kind)
	}
	depth--
	switch g.IntN(14) {
	case 0, 1, 2:
		return g.place(kind)
	case 3:
		condition := g.expression("boolean", depth)
		return fmt.Sprintf("(%s ? %s : %s)", condition, g.expression(kind, depth), g.expression(kind, depth))
	case 4:
		from := g.kind()
		return convert(g.expression(from, depth), from, kind)
	case 5:
		if len(g.methods) > 0 {
			if m := pick(g, g.methods...); g.cost+g.repeats*m.cost < methodCost {
				return convert(g.call(m, depth), m.result, kind)
			}
		}
	}
	switch kind {
	case "boolean":
		return g.condition(depth)
	case "byte", "short", "char":
		return convert(g.arithmetic("int", depth), "int", kind)
	}
	return g.arithmetic(kind, depth)
}

func (g *generator) reference(kind string, depth int) string {
	name := g.variable(kind, false)
	switch choice := g.IntN(12); {
	case depth <= 0 || choice < 5:
		return name
	case choice < 7:
		condition := g.expression("boolean", depth-1)
		return fmt.Sprintf("(%s ? %s : %s)", condition, g.reference(kind, depth-1), g.reference(kind, depth-1))
	case kind != "Node":
		length := pick(g, "32", "35", "32 + round / 9", "4")
		return pick(g, name+".clone()", fmt.Sprintf("new %s[%s]", strings.TrimSuffix(kind, "[]"), length))
	case choice == 7:
		turn := rounds - g.IntN(30)
		late := pick(g, name+".next", "new Right(round)", "new Left(round)")
		return fmt.Sprintf("(round < %d ? %s : %s)", turn, name, late)
	}
	return fmt.Sprintf("new %s(%s)", pick(g, "Node", "Node", "Node", "Left"), g.expression("int", depth-1))
}

func (g *generator) condition(depth int) string {
	switch g.IntN(10) {
	case 0, 1:
		return g.binary("boolean", depth, "&&", "||", "^", "&", "|", "==")
	case 2:
		return "(!" + g.expression("boolean", depth) + ")"
	case 3:
		node := g.reference("Node", depth)
		return fmt.Sprintf("(%s %s)", node, pick(g, "instanceof Left", "instanceof Right", "!= null", "== shared"))
	case 4:
		return fmt.Sprintf("(round > %d)", rounds-g.IntN(40)) // not until the code has been compiled
	}
	kind := g.kind()
	if kind == "boolean" {
		kind = "int"
	}
	return g.binary(kind, depth, "<", "<=", ">", ">=", "==", "!=")
}

// binary joins two expressions of one kind with one of the operators.
func (g *generator) binary(kind string, depth int, operators ...string) string {
	return fmt.Sprintf("(%s %s %s)", g.expression(kind, depth), pick(g, operators...), g.expression(kind, depth))
}

// operations holds formats, whose operands are $ of the same type, # an int, @ a Node and ~ a constant.
var operations = func() map[string][]string {
	all := []string{
		"$ + $", "$ + $", "$ - $", "$ - $", "$ * $", "$ * ~", "$ + ~", "$ / ~", "-$",
		"Math.min($, $)", "Math.max($, $)", "Math.abs($)",
	}
	integral := append([]string{
		"$ & $", "$ | $", "$ ^ $", "$ & ~", "$ << #", "$ >> #", "$ >>> #", "$ << 3", "$ >>> 5", "$ >> 31", "$ ^ -1",
		"$ / ($ | 1)", "$ % ($ | 1)", "$ % ~", "$ / 8", "$ % 16", "$ / $",
		"Math.floorMod($, 7)", "Math.floorDiv($, -3)",
	}, all...)
	return map[string][]string{
		"int": append([]string{
			"Integer.bitCount($)", "Integer.numberOfLeadingZeros($)", "Integer.numberOfTrailingZeros($)",
			"Integer.rotateLeft($, #)", "Integer.reverseBytes($)",
			"Integer.compare($, $)", "Integer.compareUnsigned($, $)", "Integer.signum($)",
			"Integer.valueOf($).hashCode()", "Math.addExact($, $)",
			"@.apply($)", "@.apply($)", "((Op) @).apply($)", "((Op) v -> v * round).apply($)", "((Left) @).intField",
			`"random".charAt($ & 5)+0`, `("" + $).length()`,
		}, integral...),
		"long": append([]string{
			"Long.rotateRight($, #)", "Long.reverse($)", "(long) Long.bitCount($)",
			"(long) Long.numberOfLeadingZeros($)", "(long) Long.compare($, $)", "Math.multiplyHigh($, $)",
			"Long.divideUnsigned($, $ | 1)", "Long.valueOf($).longValue()", "# & 0xffffffffL",
		}, integral...),
		"float": append([]string{"$ / $", "$ % ~", "(float) Math.round($)", "(float) Float.compare($, $)"}, all...),
		"double": append([]string{
			"$ / $", "$ % ~", "Math.sqrt($)", "Math.floor($)", "Math.ceil($)", "Math.rint($)", "Math.signum($)",
			"(double) Math.round($)",
		}, all...),
	}
}()

func (g *generator) arithmetic(kind string, depth int) string {
	var out strings.Builder
	for _, r := range pick(g, operations[kind]...) {
		switch r {
		case '$':
			out.WriteString(g.expression(kind, depth))
		case '#':
			out.WriteString(g.expression("int", depth))
		case '@':
			out.WriteString(g.reference("Node", depth))
		case '~':
			out.WriteString(g.literal(kind))
		default:
			out.WriteRune(r)
		}
	}
	return "(" + out.String() + ")"
}
