package dexer_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var seed = flag.Uint64("seed", 1, "of the random bytecode")

// TestRandomBytecode aims at what compilers seldom write: deep stacks across
// branches and loops, every shuffle, overlapping locals and very large frames.
func TestRandomBytecode(t *testing.T) {
	const methods = 300
	g := &generator{Rand: rand.New(rand.NewPCG(*seed, 0))}
	g.emit(".class public Main\n.super java/lang/Object")
	for _, params := range callees {
		g.callee(params)
	}
	for i := range methods {
		g.method(i)
	}
	g.emit(".method public static main([Ljava/lang/String;)V\n.limit stack 9\n.limit locals 1")
	for i := range methods {
		g.emit("getstatic java/lang/System/out Ljava/io/PrintStream;\nsipush %d\nldc2_w 77\nldc \"s\"\niconst_3", i)
		g.emit("invokestatic Main/m%d(IJLjava/lang/String;I)I\ninvokevirtual java/io/PrintStream/println(I)V", i)
	}
	g.emit("return\n.end method")
	source := filepath.Join(t.TempDir(), "Main.j")
	if err := os.WriteFile(source, []byte(g.text.String()), 0o666); err != nil {
		t.Fatal(err)
	}
	dir := jasmin(t, source)
	sameAsHotSpot(t, dir, convert(t, parseFolder(t, dir)...))
}

// generator writes jasmin. It names the types int, long and String by the
// letters of their opcodes, i, l and a.
type generator struct {
	*rand.Rand
	text   strings.Builder
	stack  string
	locals map[byte][]int
	free   int // the first slot that holds nothing
	labels int
}

var callees = []string{"ii", "lal", "iliai", "aiiiii", "lllliiiiaa"}

func (g *generator) emit(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) label() string {
	g.labels++
	return fmt.Sprint("L", g.labels)
}

func pick[T any](g *generator, items ...T) T { return items[g.IntN(len(items))] }

func words(types string) int { return len(types) + strings.Count(types, "l") }

func descriptor(types string) string {
	return strings.NewReplacer("i", "I", "l", "J", "a", "Ljava/lang/String;").Replace(types)
}

func (g *generator) callee(params string) {
	g.emit(".method static f(%s)I\n.limit stack 40\n.limit locals 40", descriptor(params))
	for i := range params {
		g.emit("%cload %d", params[i], words(params[:i]))
	}
	g.stack = params
	g.finish()
}

func (g *generator) method(n int) {
	modifier := pick(g, "public", "public", "synchronized")
	g.emit(".method static %s m%d(%s)I\n.limit stack 200\n.limit locals 900", modifier, n, descriptor("ilai"))
	g.stack = ""
	g.locals = map[byte][]int{'i': {0, 4}, 'l': {1}, 'a': {3}}
	g.free = 5
	for range pick(g, 0, 2, 6, 12, 30, 260) {
		typ := pick[byte](g, 'i', 'i', 'l', 'a')
		g.constant(typ)
		g.store(g.free)
		g.locals[typ] = append(g.locals[typ], g.free)
		g.free += words(string(typ))
	}
	g.sequence(3)
	for _, typ := range []byte("ila") {
		for _, slot := range g.locals[typ] {
			g.load(typ, slot)
			g.fold()
		}
	}
	g.finish()
}

func (g *generator) finish() {
	for len(g.stack) > 1 {
		g.fold()
	}
	g.toInt()
	g.emit("ireturn\n.end method")
}

func (g *generator) top() byte { return g.stack[len(g.stack)-1] }

// op emits code that takes some values and leaves others.
func (g *generator) op(takes int, leaves, format string, args ...any) {
	g.emit(format, args...)
	g.stack = g.stack[:len(g.stack)-takes] + leaves
}

func (g *generator) load(typ byte, slot int) { g.op(0, string(typ), "%cload %d", typ, slot) }
func (g *generator) store(slot int)          { g.op(1, "", "%cstore %d", g.top(), slot) }

func (g *generator) constant(typ byte) {
	n := pick(g, 0, 0, 1, -1, 7, -8, 8, 127, -128, 128, 32767, -32768, 32768, 0x10000, -0x80000000, g.IntN(1<<30))
	switch typ {
	case 'i':
		g.op(0, "i", "ldc %d", n)
	case 'l':
		g.op(0, "l", "ldc2_w %d", int64(n)<<pick(g, 0, 0, 20, 31))
	default:
		g.op(0, "a", `ldc "s%d"`, n)
	}
}

func (g *generator) push(typ byte) {
	if g.IntN(3) == 0 {
		g.constant(typ)
	} else {
		g.load(typ, pick(g, g.locals[typ]...))
	}
}

func (g *generator) toInt() {
	switch {
	case g.stack == "":
		g.constant('i')
	case g.top() == 'l':
		g.op(1, "i", "dup2\nbipush 29\nlushr\nlxor\nl2i")
	case g.top() == 'a':
		g.op(1, "i", "checkcast java/lang/String\ninvokevirtual java/lang/String/hashCode()I")
	}
}

// fold mixes the top two values into one int, so that every value reaches the result.
func (g *generator) fold() {
	g.toInt()
	if len(g.stack) == 1 {
		return
	}
	if under := g.stack[len(g.stack)-2]; under == 'l' {
		g.op(2, "il", "dup_x2\npop")
	} else {
		g.op(2, "i"+string(under), "swap")
	}
	g.toInt()
	g.op(2, "i", "bipush 31\nimul\niadd")
}

// reshape leaves a stack of the given types.
func (g *generator) reshape(types string) {
	for !strings.HasPrefix(types, g.stack) {
		g.toInt()
		g.op(1, "", "iload 0\nbipush 33\nimul\nixor\nistore 0")
	}
	for _, typ := range []byte(types[len(g.stack):]) {
		g.push(typ)
	}
}

// split returns where the top n words of a stack start, or -1.
func split(stack string, n int) int {
	for i := len(stack); i >= 0; i-- {
		if words(stack[i:]) == n {
			return i
		}
	}
	return -1
}

func (g *generator) shuffle() {
	which := g.IntN(6)
	from := split(g.stack, which/3+1)
	if from < 0 {
		return
	}
	if to := split(g.stack[:from], which%3); to >= 0 {
		g.emit("%s", []string{"dup", "dup_x1", "dup_x2", "dup2", "dup2_x1", "dup2_x2"}[which])
		g.stack = g.stack[:to] + g.stack[from:] + g.stack[to:]
	}
}

func (g *generator) sequence(depth int) {
	for range 2 + g.IntN(9) {
		if g.stack == "" {
			g.push(pick[byte](g, 'i', 'l', 'a'))
		}
		for len(g.stack) > 20 {
			g.fold()
		}
		if depth > 0 && g.IntN(4) == 0 {
			pick(g, g.choice, g.choice, g.loop, g.try, g.scope, g.table)(depth - 1)
		} else {
			g.simple()
		}
	}
}

func (g *generator) simple() {
	switch typ := g.top(); g.IntN(10) {
	case 0, 1, 2:
		g.push(pick[byte](g, 'i', 'i', 'l', 'a'))
	case 3, 4:
		g.store(pick(g, g.locals[typ]...))
	case 5:
		g.shuffle()
	case 6:
		g.emit("iinc %d %d", pick(g, g.locals['i']...), pick(g, 1, -1, 127, 300))
	case 7:
		params := pick(g, callees...)
		for _, typ := range []byte(strings.TrimPrefix(params, string(typ))) {
			g.push(typ)
		}
		g.op(len(params), "i", "invokestatic Main/f(%s)I", descriptor(params))
	default:
		if typ == 'a' {
			g.op(1, "a", "checkcast java/lang/String")
		} else if g.IntN(4) == 0 {
			g.push('i')
			g.op(2, string(typ), "%c%s", typ, pick(g, "shl", "shr", "ushr"))
		} else {
			g.push(typ)
			g.op(2, string(typ), "%c%s", typ, pick(g, "add", "sub", "sub", "mul", "xor", "or"))
		}
	}
}

func (g *generator) test(label string) {
	g.toInt()
	g.push('i')
	g.op(2, "", "if_icmp%s %s", pick(g, "eq", "ne", "lt", "ge", "gt", "le"), label)
}

func (g *generator) choice(depth int) {
	other, end := g.label(), g.label()
	g.test(other)
	before := g.stack
	g.sequence(depth)
	if g.IntN(2) == 0 {
		g.reshape(before)
		g.emit("%s:", other)
		return
	}
	after := g.stack
	g.emit("goto %s\n%s:", end, other)
	g.stack = before
	g.sequence(depth)
	g.reshape(after)
	g.emit("%s:", end)
}

func (g *generator) table(depth int) {
	first := g.label()
	second := g.label()
	end := g.label()
	g.toInt()
	g.op(1, "", "iconst_3\niand\nlookupswitch\n0 : %s\n%d : %s\ndefault : %s", first, pick(g, 1, 3, 900), second, end)
	before := g.stack
	for _, label := range []string{first, second} {
		g.emit("%s:", label)
		g.sequence(depth)
		g.reshape(before)
	}
	g.emit("%s:", end)
}

func (g *generator) loop(depth int) {
	head := g.label()
	counter := g.free
	before := g.stack
	g.free++
	g.emit("iconst_3\nistore %d\n%s:", counter, head)
	g.sequence(depth)
	g.reshape(before)
	if strings.HasSuffix(before, "ii") {
		g.emit("swap")
	}
	g.emit("iinc %d -1\niload %[1]d\nifgt %s", counter, head)
	g.free--
}

func (g *generator) try(depth int) {
	start := g.label()
	end := g.label()
	handler := g.label()
	done := g.label()
	g.emit("%s:", start)
	g.sequence(depth)
	g.toInt()
	g.op(1, "ii", "dup\nineg\niconst_1\ndup_x1\niand\nidiv") // throws for an even value
	g.store(pick(g, g.locals['i']...))
	g.store(pick(g, g.locals['i']...))
	after := g.stack
	g.emit("%s:\ngoto %s\n%s:\npop", end, done, handler)
	g.emit(".catch java/lang/ArithmeticException from %s to %s using %s", start, end, handler)
	g.stack = ""
	g.reshape(after)
	g.emit("%s:", done)
}

// scope has a local for a while, in slots that other scopes use for other types.
func (g *generator) scope(depth int) {
	typ, free := g.top(), g.free
	slot := free + g.IntN(2)
	g.store(slot)
	g.locals[typ] = append(g.locals[typ], slot)
	g.free = slot + words(string(typ))
	g.sequence(depth)
	g.load(typ, slot)
	g.locals[typ] = g.locals[typ][:len(g.locals[typ])-1]
	g.free = free
}
