package verifier_test

import (
	"slices"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/core/verifier"
	"github.com/dextab/dextab/runtime/core/verifier/smalitest"
)

// TestKindsAtTheFixedPoint looks at v0 and v1 where the last block of a method starts.
func TestKindsAtTheFixedPoint(t *testing.T) {
	for _, c := range []struct {
		name, parameter, code string
		want                  []verifier.Kind
	}{
		{"the example in flow.go", "Ljava/lang/String;", `
			const/4 v0, 0
			const/4 v1, 0
			:loop
			if-eqz p0, :last
			move-object v0, p0
			const/high16 v1, 0x3f800000
			goto :loop`,
			[]verifier.Kind{verifier.Reference, verifier.Constant}},
		{"an int meets a reference, and a constant", "[F", `
			move-object v0, p0
			const/4 v1, 1
			if-eqz p0, :last
			array-length v0, p0
			array-length v1, p0`,
			[]verifier.Kind{verifier.Conflict, verifier.Int}},
		{"a handler has the line from before the instruction that threw", "[F", `
			const/4 v0, 0
			move-object v1, p0
			:start
			array-length v1, p0
			:end
			.catchall {:start .. :end} :last
			return-void`,
			[]verifier.Kind{verifier.Zero, verifier.Float + verifier.Dimension}},
		{"dead code brings nothing", "[F", `
			aget v0, p0, p1
			move v1, p1
			if-eqz p1, :last
			return-void
			move-object v0, p0`,
			[]verifier.Kind{verifier.Float, verifier.Int}},
	} {
		source := ".class LA;\n.super Ljava/lang/Object;\n.method static m(" + c.parameter + "I)V\n.locals 2\n" +
			c.code + "\n:last\nreturn-void\n.end method"
		file, _ := smalitest.Assemble(t, source, smalitest.Dex)
		for _, m := range file.ClassData(file.ClassDef(0).ClassDataOff).Methods() {
			var cfg verifier.CFG
			var kinds verifier.Kinds
			code := file.Code(m.CodeOff)
			testenv.Check(t, cfg.Build(file, code))
			testenv.Check(t, kinds.Analyze(&cfg, m.Index, true))
			last := cfg.BlockAt(uint32(len(code.Insns) - 1))
			if got := kinds.Line(last)[:2]; !slices.Equal(got, c.want) {
				t.Errorf("%s: the kinds are %v, want %v", c.name, got, c.want)
			}
		}
	}
}
