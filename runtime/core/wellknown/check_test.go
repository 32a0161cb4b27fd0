package wellknown_test

import (
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/verifier/smalitest"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

func TestCheckGoesByFullSignature(t *testing.T) {
	file, _ := smalitest.Assemble(t, `
.class public Ljava/lang/String;
.super Ljava/lang/Object;
.field value:[C
.field coder:B

.class public Ljava/lang/Math;
.super Ljava/lang/Object;
.method static native abs(I)I
.end method
`, smalitest.Dex)
	err := wellknown.Check(func(string) (*dex.File, error) { return file, nil })
	if err == nil {
		t.Fatal("a library of two classes passed")
	}
	for name, missing := range map[string]bool{
		"Ljava/lang/String;":          false,
		"Ljava/lang/String;->coder:B": false,
		"Ljava/lang/Math;->abs(I)I":   false,

		"Ljava/lang/String;->value:[B": true,
		"Ljava/lang/Math;->abs(J)J":    true,
		"Ljava/lang/Thread;":           true,
		"Ljava/lang/VerifyError;":      true,
		"Ljava/util/TreeMap$Entry;":    true,
	} {
		if strings.Contains(err.Error()+"\n", "\t"+name+"\n") != missing {
			t.Errorf("%s: want missing = %v in %v", name, missing, err)
		}
	}
}
