package main

import (
	"fmt"
	"go/constant"
	"go/types"
	"strings"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

const header = "// Generated from Go by internal/build/typescript. To change it, edit the Go and run `make generate`.\n"

// generate returns the text of each file, by name.
func generate(root string) (map[string]string, error) {
	program, err := load(root)
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	var imports, callTypes, callForms strings.Builder
	for _, u := range units {
		w := newWriter(program)
		for _, c := range program.callsOf(module + u.pkg) {
			space := strings.TrimSuffix(u.file, ".ts") + "."
			callTypes.WriteString(docComment(program.docs[c.variable.Pos()], "  "))
			fmt.Fprintf(&callTypes, "  %q: { question: %s; answer: %s };\n",
				c.name, w.messageType(c.question, space), w.messageType(c.answer, space))
			fmt.Fprintf(&callForms, "  %q: { question: %q, answer: %q },\n",
				c.name, formOf(c.question), formOf(c.answer))
		}
		for _, name := range u.more {
			w.typeOf(program.lookUp(name), "")
		}
		if files[u.file], err = w.declarations(); err != nil {
			return nil, err
		}
		fmt.Fprintf(&imports, "import type * as %s from \"./%s\";\n", strings.TrimSuffix(u.file, ".ts"), u.file)
	}
	files["inspector.ts"] += reasons()
	files["calls.ts"] = header + imports.String() +
		"\n/** The calls that the runtime makes of its host, by name. */\nexport interface HostCalls {\n" +
		callTypes.String() + "}\n" +
		"\n/** How each question and answer is turned into bytes. */\nexport const forms = {\n" +
		callForms.String() + "} as const;\n"
	return files, nil
}

// reasons declares the words with which the detail of a deoptimisation begins.
func reasons() string {
	var words []constant.Value
	for reason := hgraph.ReasonNone + 1; reason < hgraph.NumReasons; reason++ {
		words = append(words, constant.MakeString(reason.String()))
	}
	return "\n/** Why compiled code has deoptimised. */\nexport type DeoptReason =" + union(words) + ";\n"
}

// formOf says how protocol.encode treats a message of a type.
func formOf(t types.Type) string {
	switch {
	case isNone(t):
		return "none"
	case isBytes(t):
		return "bytes"
	case types.Identical(t, types.Typ[types.String]):
		return "text"
	case isCarrier(t):
		return "carrier"
	}
	return "json"
}

func isNone(t types.Type) bool { return t.String() == module+"internal/protocol.None" }

func isBytes(t types.Type) bool { return types.Identical(t, types.NewSlice(types.Typ[types.Byte])) }

func isCarrier(t types.Type) bool {
	named, ok := t.(*types.Named)
	if !ok {
		return false
	}
	method, _, _ := types.LookupFieldOrMethod(t, true, named.Obj().Pkg(), "payload")
	return method != nil
}
