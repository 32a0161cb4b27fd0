package unwind_test

import (
	"fmt"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/core/linker/linkertest"
	"github.com/dextab/dextab/runtime/core/unwind"
)

func TestKeeps(t *testing.T) {
	const method = `
.class public LCase;
.super Ljava/lang/Object;
.method static f(Ljava/lang/Throwable;)V
.registers 3
:start
throw p0
:end
.catchall {:start .. :end} :handler
:handler
move-exception v0
%s
.end method`
	for handler, want := range map[string]bool{
		"throw v0":                                 false,
		"move-object v1, v0\n throw v1":            false,
		"if-eqz p0, :a\n throw v0\n :a\n throw v0": false,
		":a\n throw v0\n :b\n .catchall {:a .. :b} :b\n move-exception v1\n throw v1": false,

		"return-void":        true,
		"throw p0":           true,
		"goto :start":        true,
		":a\n nop\n goto :a": true,
		"if-eqz p0, :a\n throw v0\n :a\n return-void":        true,
		"if-eqz p0, :a\n move-object v0, p0\n :a\n throw v0": true,
	} {
		l := linkertest.New(t, fmt.Sprintf(method, handler))
		c, err := l.FindClass(l.AppLoader(), "LCase;")
		testenv.Check(t, err)
		if unwind.Keeps(l.Linker, &c.Methods.All()[0], 0, l.Known.Throwable) != want {
			t.Errorf("%q: want %v", handler, want)
		}
	}
}
