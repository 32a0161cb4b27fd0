package random

import "fmt"

func (g *generator) declare() {
	v := variable{name: g.fresh("v"), kind: g.anyKind()}
	g.line("%s %s = %s;", v.kind, v.name, g.expression(v.kind, 2))
	g.scope = append(g.scope, v)
}

// block writes a few statements after a header that has been opened.
func (g *generator) block(depth int) {
	outer := len(g.scope)
	for range 1 + g.IntN(3) {
		g.statement(depth)
	}
	g.scope = g.scope[:outer]
	g.close()
}

func (g *generator) statement(depth int) {
	g.cost += g.repeats
	choice := g.IntN(24)
	if depth == 0 || g.cost > methodCost {
		choice %= 12
	}
	depth--
	switch {
	case choice < 8:
		g.assign(g.kind())
	case choice < 10:
		g.declare()
	case choice == 10:
		g.changeReferences()
	case choice == 11:
		g.jump()
	case choice < 14:
		g.open("if (%s)", g.expression("boolean", 2))
		g.block(depth)
		if g.oneIn(2) {
			g.open("else")
			g.block(depth)
		}
	case choice < 18:
		g.loop(depth)
	case choice < 20:
		g.arrayLoop()
	case choice < 22:
		g.try(depth)
	case choice == 22:
		g.cases(depth)
	default:
		g.open("synchronized (%s)", g.reference("Node", 1))
		g.block(depth)
	}
}

func (g *generator) assign(kind string) {
	operators := []string{"=", "=", "+=", "-=", "*=", "+="}
	switch kind {
	case "boolean":
		operators = []string{"=", "^=", "&=", "|="}
	case "float", "double":
	default:
		operators = append(operators, "^=", "|=", ">>>=", "<<=")
	}
	g.line("%s %s %s;", g.place(kind), pick(g, operators...), g.expression(kind, 1+g.IntN(3)))
}

func (g *generator) changeReferences() {
	kind := pick(g, g.kinds...)
	array := func() string { return g.variable(kind+"[]", false) }
	switch g.IntN(5) {
	case 0:
		g.line("%s = %s;", g.variable("Node", true), g.reference("Node", 2))
	case 1:
		g.line("%s.next = %s;", g.variable("Node", false), g.reference("Node", 1))
	case 2:
		g.line("%s = %s;", array(), array())
	case 3:
		source := fmt.Sprintf("%s, %d", array(), g.IntN(5))
		target := fmt.Sprintf("%s, %d", array(), g.IntN(5))
		g.line("System.arraycopy(%s, %s, %s & %d);", source, target, g.expression("int", 1), pick(g, 7, 15, 31))
	default:
		g.line("java.util.Arrays.fill(%s, %d, %d, %s);", array(), g.IntN(8), 8+g.IntN(26), g.expression(kind, 1))
	}
}

func (g *generator) jump() {
	jumps := []string{"return " + g.expression(g.result, 1), "throw new IllegalStateException()"}
	for _, label := range g.labels {
		jumps = append(jumps, "break "+label, "continue "+label, "break "+label, "continue "+label)
	}
	g.line("if (%s && (%s & 3) == 0) %s;", g.expression("boolean", 2), g.expression("int", 1), pick(g, jumps...))
}

// counted opens a loop over i, and returns about how often it goes round.
func (g *generator) counted(label, i string) int {
	array, trips := g.variable(pick(g, g.kinds...)+"[]", false), pick(g, 1, 2, 3, 5, 8, 17, 32)
	// The body may swap the array, but the longest has only so many elements.
	constant, length := fmt.Sprint(trips), array+".length"
	bound := pick(g, constant, constant, "round % 35", length, length, length+" - 1")
	if bound != constant {
		trips = 36
	}
	switch g.IntN(10) {
	case 0, 1:
		last, step := g.IntN(2), pick(g, 1, 1, 2, 3)
		g.open("%s: for (int %s = %s - 1; %[2]s >= %[4]d; %[2]s -= %[5]d)", label, i, bound, last, step)
	case 2:
		g.open("%s: for (int %s = %d; %[2]s <= %[4]s; %[2]s += %[5]d)", label, i, g.IntN(3)-1, bound, 1+g.IntN(4))
	case 3: // it ends only because the counter wraps
		g.open("%s: for (int %s = Integer.MAX_VALUE - %d; %[2]s > 0; %[2]s += %[4]d)", label, i, trips, 1+g.IntN(2))
	case 4:
		g.open("%s: for (int %s = 0; %[2]s != %[3]d; %[2]s++)", label, i, trips)
	default:
		g.open("%s: for (int %s = %d; %[2]s < %[4]s; %[2]s++)", label, i, pick(g, 0, 0, 0, 1), bound)
	}
	return trips
}

// inLoop writes a loop, whose body must close it.
func (g *generator) inLoop(body func(i string)) {
	if g.cost+g.repeats*40 > methodCost {
		g.assign(g.kind())
		return
	}
	label := g.fresh("loop")
	i := g.fresh("i")
	repeats := g.repeats
	g.repeats *= g.counted(label, i)
	g.scope = append(g.scope, variable{i, "int", true})
	g.labels = append(g.labels, label)
	body(i)
	g.scope = g.scope[:len(g.scope)-1]
	g.labels = g.labels[:len(g.labels)-1]
	g.repeats = repeats
}

func (g *generator) loop(depth int) { g.inLoop(func(string) { g.block(depth) }) }

// arrayLoop writes the kind of loop that can be vectorised, or nearly.
func (g *generator) arrayLoop() {
	kind := pick(g, g.kinds...)
	operators := []string{"+", "-", "*", "&", "|", "^"}
	switch kind {
	case "boolean":
		operators = operators[3:]
	case "float", "double":
		operators = []string{"+", "-", "*", "/"}
	}
	g.inLoop(func(i string) {
		g.cost += g.repeats
		element := func() string {
			return g.variable(kind+"[]", false) + "[" + i + pick(g, "", "", "", "", "", "", " + 1", " - 1") + "]"
		}
		operand := pick(g, element(), element(), g.expression(kind, 0))
		target := pick(g, element(), element(), g.variable(kind, true))
		assignment := pick(g, "=", operators[0]+"=")
		g.line("%s %s (%s) (%s %s %s);", target, assignment, kind, element(), pick(g, operators...), operand)
		g.close()
	})
}

func (g *generator) try(depth int) {
	g.open("try")
	g.block(depth)
	catches := !g.oneIn(5)
	if catches {
		name := g.fresh("e")
		const two = "IndexOutOfBoundsException | NullPointerException"
		g.open("catch (%s %s)", pick(g, "RuntimeException", "RuntimeException", "ArithmeticException", two), name)
		switch g.IntN(4) {
		case 0: // The exception is not used.
		case 1:
			class := pick(g, "ArithmeticException", "IndexOutOfBoundsException", "NullPointerException")
			g.open("if ((Object) %s instanceof %s)", name, class)
			g.block(0)
		default:
			g.line("caught(%s);", name)
		}
		g.block(0)
	}
	if !catches || g.oneIn(4) {
		g.open("finally")
		g.block(0)
	}
}

func (g *generator) cases(depth int) {
	g.open("switch (%s %% %d)", g.expression("int", 2), pick(g, 4, 7, 1000))
	key, step := g.IntN(5)-3, pick(g, 1, 1, 90)
	for range 1 + g.IntN(4) {
		g.open("case %d:", key)
		g.block(depth)
		if !g.oneIn(4) {
			g.line("break;")
		}
		key += 1 + g.IntN(step)
	}
	if g.oneIn(2) {
		g.open("default:")
		g.block(0)
	}
	g.close()
}
