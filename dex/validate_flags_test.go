package dex_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
)

func TestValidateChecksAccessFlags(t *testing.T) {
	field := func(access uint32) model.Class {
		return model.Class{Fields: []*model.Field{{Name: "f", Type: "I", Access: access}}}
	}
	method := func(name, proto string, access uint32) model.Class {
		m := &model.Method{Name: name, Proto: proto, Access: access}
		if access&dex.AccAbstract == 0 {
			m.Code = &model.Code{Registers: 2, Insns: []dex.Instruction{{Op: dex.OpReturnVoid}}}
		}
		return model.Class{Methods: []*model.Method{m}}
	}
	for _, c := range []struct {
		class model.Class
		want  string
	}{
		{model.Class{Access: dex.AccConstructor}, "not for classes"},
		{field(dex.AccConstructor), "not for fields"},
		{field(dex.AccPublic | dex.AccPrivate), "more than one of"},
		{method("m", "()V", dex.AccPublic|dex.AccProtected), "more than one of"},
		{method("m", "()V", 0x40000), "unknown access flag"},
		{method("m", "()V", dex.AccConstructor|dex.AccStatic), "not named as one"},
		{method("m", "()V", dex.AccAbstract|dex.AccFinal), "is abstract, and also"},
		{method("<init>", "()V", dex.AccConstructor|dex.AccFinal), "is a constructor, and also"},
		{method("<init>", "()I", dex.AccConstructor), "returns a value"},
		{method("<clinit>", "(I)V", dex.AccStatic), "takes arguments"},
		{method("<init>", "()V", dex.AccConstructor|dex.AccDeclaredSynchronized), "<nil>"},
	} {
		c.class.Name = "LA;"
		c.class.Super = "Ljava/lang/Object;"
		data, err := writer.Write([]*model.Class{&c.class})
		if err != nil {
			t.Fatal(err)
		}
		file, err := dex.Open("a.dex", data)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(file.Validate()); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
