//go:build !wasm

package inspect

import (
	"fmt"
	"strings"
	"testing"
)

func (c *client) stepsQuery(name, args string) query {
	return query{Op: opSteps, Method: c.id(name), Args: texts(strings.Split(args, ";")...)}
}

func (r *recording) story() (story string) {
	for _, s := range r.Steps {
		story += s.Printed
	}
	return story + r.Outcome
}

func TestBothMachinesReachOneResult(t *testing.T) {
	c := openJava(t, "simple", "")
	for _, test := range []struct{ method, args, want string }{
		{"sum", "4", "returns 10"},
		{"integers", "123456;-98765432109", ""},
		{"integers", "-2147483648;9223372036854775807", ""},
		{"floats", "7.3;-2.5", ""},
		{"floats", "1e10;1e19", ""},
		{"arrays", "[1, 2, 3];[127, 0, -1]", "returns -125"},
		{"arrays", "[1, 2];[5]", "throws ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1"},
		{"arrays", "null;[5]", "throws NullPointerException"},
		{"choose", "1000;true", "returns 'b'"},
		{"choose", "3;false", "returns 'z'"},
		{"fib", "15", "returns 610"},
		{"divide", "1;0", "throws ArithmeticException: / by zero"},
		{"length", "100", "returns 3"},
		{"main", `["ab", "c"]`, "Point[x=2, name=ab]é41\n2.5\nreturns"},
		{"objects", "[1, 22];-", `returns "1-22-6falseMain"`},
		{"catches", "0", "returns 141"},
		{"catches", "1", "returns 143"},
		{"catches", "2", "throws ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2"},
		{"grow", "[];3", `returns Point[x=5, name="true true"]`},
		{"rank", "HEARTS", "returns 3"},
		{"here", "0", fmt.Sprintf(`returns "Main.here(Main.java:%d)"`, linesIn(t, "simple")("getStackTrace"))},
		{"leaves", "3", "exits with status 3"},
		{"forever", "0", "was stopped after 2000 steps"},
		{"callsForever", "0", "was stopped, because it runs for too long"},
	} {
		r := ask[recordings](c, c.stepsQuery(test.method, test.args))
		jvm, dex := r.JVM.story(), r.Dex.story()
		isWanted := dex == test.want || test.want == "" && strings.HasPrefix(dex, "returns ")
		if jvm != dex || !isWanted {
			const format = "%s(%s): the stack machine %q, and the interpreter %q; want %q"
			t.Errorf(format, test.method, test.args, jvm, dex, test.want)
		}
	}
}

func TestEachStepShowsItsValues(t *testing.T) {
	c := openJava(t, "simple", "")
	r := ask[recordings](c, c.stepsQuery("divide", "7;2"))
	if got := fmt.Sprint(r.JVM.Steps[2].Stack, r.Dex.Steps[1].Slots); got != "[7 2] [{v0  3} {v1 a 7} {v2 b 2}]" {
		t.Errorf("the states are %s", got)
	}
	r = ask[recordings](c, c.stepsQuery("grow", "[];3"))
	got := fmt.Sprint(r.JVM.Steps[4].Stack, r.JVM.Steps[6].Slots)
	if got != "[Main {size=2} 2 3] [{0 this Main {size=5}} {1 by 3}]" {
		t.Errorf("the states are %s", got)
	}
}

func TestAnObjectIsNamedAfterItsVMHasGone(t *testing.T) {
	c := openJava(t, "simple", "")
	r := ask[recordings](c, c.stepsQuery("empty", "0"))
	got := fmt.Sprint(r.JVM.Steps[2].Stack, r.Dex.Steps[2].Slots[0])
	if got != "[Main$Empty Main$Empty] {v0  Main$Empty}" {
		t.Errorf("the states are %q", got)
	}
}

func TestParametersAreNamed(t *testing.T) {
	c := openJava(t, "simple", "")
	wanted := map[string]string{"grow": "[{this Main [] } {by int 3 }]", "rank": "[{suit Main$Suit CLUBS }]"}
	for method, want := range wanted {
		if got := fmt.Sprint(ask[bytecode](c, query{Op: opBytecode, Method: c.id(method)}).Parameters); got != want {
			t.Errorf("%s takes %s", method, got)
		}
	}
}

func TestABadArgumentIsNamed(t *testing.T) {
	c := openJava(t, "simple", "")
	for _, test := range []struct{ method, args, want string }{
		{"sum", "3000000000", `n: "3000000000" is no int`},
		{"arrays", "1 2;[]", `values: "1 2" is no int[]: write it as JSON`},
		{"grow", "null;1", "this cannot be null"},
		{"grow", "[1];1", "this: no constructor of Main takes [1]"},
	} {
		if m := c.send(c.stepsQuery(test.method, test.args), nil); !strings.HasPrefix(m.Error, test.want) {
			t.Errorf("%s(%s) gave %q", test.method, test.args, m.Error)
		}
	}
}
