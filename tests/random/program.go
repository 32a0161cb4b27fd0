// Package random writes random Java programs, on which every tier and backend must agree with HotSpot.
//
// A program follows from its seed alone. It always ends, uses nothing whose result
// Java leaves open, and folds all that it computes into one checksum. It leans
// towards what optimisers get wrong: edge values, loops that run off their arrays,
// aliases, exceptions in the middle of things, and call sites that change late.
package random

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Batch returns a Main.java that prints a line for each of count programs, from seed first on.
func Batch(first, count int) string {
	var source, calls strings.Builder
	for seed := first; seed < first+count; seed++ {
		source.WriteString(Program(seed))
		fmt.Fprintf(&calls, "        System.out.println(\"%d \" + P%d.run());\n", seed, seed)
	}
	const mainClass = "public class Main {\n    public static void main(String[] args) {\n%s    }\n}\n"
	return source.String() + fmt.Sprintf(mainClass, &calls)
}

const (
	// rounds is how often a program's last method is called: enough for its loops to get hot.
	rounds = 160
	// methodCost bounds the statements that one call of a method executes.
	methodCost = 1500
)

type variable struct {
	name, kind string
	fixed      bool // a loop's counter
}

type method struct {
	name, result string
	parameters   []string
	cost         int
}

type generator struct {
	*rand.Rand
	out     strings.Builder
	indent  int
	scope   []variable
	methods []method
	labels  []string
	names   int
	// kinds are the primitive types that this program favours, so that its values meet.
	kinds []string
	// cost counts the statements that the method being written executes, and repeats how often the current one does.
	cost, repeats int
	result        string
}

var primitives = []string{"int", "long", "float", "double", "byte", "short", "char", "boolean"}

// Program returns the source of class P<seed>, whose static method run returns its checksum.
func Program(seed int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 1))}
	g.kinds = []string{"int", "int", pick(g, primitives...), pick(g, primitives...)}
	g.open("class P%d", seed)
	g.declarations()
	for range 2 + g.IntN(3) {
		g.method()
	}
	g.run()
	g.close()
	return g.out.String()
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) kind() string {
	if g.oneIn(8) {
		return pick(g, primitives...)
	}
	return pick(g, g.kinds...)
}

func (g *generator) line(format string, args ...any) {
	fmt.Fprintf(&g.out, "%s%s\n", strings.Repeat("    ", g.indent), fmt.Sprintf(format, args...))
}

func (g *generator) open(format string, args ...any) {
	g.line(format+" {", args...)
	g.indent++
}

func (g *generator) close() {
	g.indent--
	g.line("}")
}

func (g *generator) fresh(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

// declarations writes the program's state, and a small hierarchy to dispatch on.
func (g *generator) declarations() {
	g.line("static long sum;")
	g.line("static int round;")
	g.line("static void mix(long v) { sum = sum * 1000003 + v; }")
	g.line("static void caught(Throwable t) { mix(t.getClass().getSimpleName().length()); }")
	g.line("interface Op { int apply(int v); }")
	g.open("static class Node implements Op")
	for _, kind := range primitives {
		g.line("%[1]s %[1]sField;", kind)
	}
	g.line("Node next;")
	g.line("Node(int v) { intField = v; }")
	g.line("public int apply(int v) { return v + intField; }")
	g.close()
	g.open("static class Left extends Node")
	g.line("Left(int v) { super(v); }")
	g.line("public int apply(int v) { return intField += v %% %d; }", 2+g.IntN(9))
	g.close()
	g.open("static final class Right extends Left")
	g.line("Right(int v) { super(~v); }")
	g.line("public int apply(int v) { return super.apply(v) / (v & %d); }", 1<<g.IntN(9)-1)
	g.close()
	g.line("static Node shared = new Node(1);")
	g.scope = []variable{{name: "shared", kind: "Node"}, {name: "round", kind: "int", fixed: true}}
	declared := map[string]bool{}
	for _, kind := range g.kinds {
		if !declared[kind] {
			declared[kind] = true
			g.line("static %s %sStatic = %s;", kind, kind, g.literal(kind))
			lengthA, lengthB := 32+g.IntN(12), pick(g, 32, 33, 40, 67)
			g.line("static %[1]s[] %[1]sA = new %[1]s[%[2]d], %[1]sB = new %[1]s[%[3]d];", kind, lengthA, lengthB)
			g.scope = append(g.scope,
				variable{name: kind + "Static", kind: kind},
				variable{name: kind + "A", kind: kind + "[]"},
				variable{name: kind + "B", kind: kind + "[]"},
			)
		}
	}
}

func (g *generator) method() {
	m := method{name: g.fresh("m"), result: g.kind()}
	outer := len(g.scope)
	var parameters []string
	for range 1 + g.IntN(4) {
		parameter := variable{name: g.fresh("p"), kind: g.anyKind()}
		m.parameters = append(m.parameters, parameter.kind)
		g.scope = append(g.scope, parameter)
		parameters = append(parameters, parameter.kind+" "+parameter.name)
	}
	g.cost = 0
	g.repeats = 1
	g.result = m.result
	modifier := pick(g, "", "", "", "", "synchronized ")
	g.open("static %s%s %s(%s)", modifier, m.result, m.name, strings.Join(parameters, ", "))
	for range 1 + g.IntN(3) {
		g.declare()
	}
	for range 1 + g.IntN(5) {
		g.statement(3)
	}
	for _, local := range g.scope[outer:] {
		if !g.oneIn(3) {
			g.observe(local)
		}
	}
	g.line("return %s;", g.expression(m.result, 2))
	g.close()
	m.cost = g.cost
	g.scope = g.scope[:outer]
	g.methods = append(g.methods, m)
}

// observe folds a variable of a primitive type into the checksum.
func (g *generator) observe(v variable) {
	switch v.kind {
	case "float":
		g.line("mix(Float.floatToIntBits(%s));", v.name)
	case "double":
		g.line("mix(Double.doubleToLongBits(%s));", v.name)
	case "boolean":
		g.line("mix(%s ? 3 : 5);", v.name)
	case "int", "long", "byte", "short", "char":
		g.line("mix(%s);", v.name)
	}
}

func (g *generator) run() {
	g.open("static long run()")
	g.cost = -len(g.methods) * methodCost
	g.repeats = 1
	for _, v := range g.scope {
		if element, ok := strings.CutSuffix(v.kind, "[]"); ok {
			value := fmt.Sprintf("(i * %d - %d)", g.IntN(4000), g.IntN(9000))
			g.line("for (int i = 0; i < %s.length; i++) %[1]s[i] = %s;", v.name, convert(value, "int", element))
		}
	}
	g.open("for (round = 0; round < %d; round++)", rounds)
	for _, m := range g.methods[len(g.methods)-2:] {
		g.open("try")
		g.line("%s r = %s;", m.result, g.call(m, 1))
		g.observe(variable{name: "r", kind: m.result})
		g.indent--
		g.line("} catch (RuntimeException e) { caught(e); }")
	}
	g.line("if (shared == null) shared = new Node(round);")
	g.close()
	for _, v := range g.scope {
		if element, ok := strings.CutSuffix(v.kind, "[]"); ok {
			g.line("mix(java.util.Arrays.hashCode(%s));", v.name)
			g.observe(variable{name: "shared." + element + "Field", kind: element})
		}
		g.observe(v)
	}
	g.line("return sum;")
	g.close()
}
