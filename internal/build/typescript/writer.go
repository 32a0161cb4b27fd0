package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/constant"
	"go/types"
	"reflect"
	"strings"
)

// bytesType is what TypeScript has for bytes that travel beside the JSON. Within it they are base64.
const bytesType = "Uint8Array<ArrayBuffer>"

// writer turns Go types into TypeScript, as encoding/json would encode them.
type writer struct {
	program *program
	// met holds the named types that have been used, in order, and byName the same by their TypeScript names.
	met    []*types.Named
	byName map[string]*types.Named
	err    error
}

func newWriter(p *program) *writer { return &writer{program: p, byName: map[string]*types.Named{}} }

func (w *writer) fail(format string, args ...any) {
	w.err = errors.Join(w.err, fmt.Errorf(format, args...))
}

// messageType is typeOf for the whole question or answer of a call.
func (w *writer) messageType(t types.Type, space string) string {
	if _, isPointer := t.(*types.Pointer); isPointer {
		return w.typeOf(t, space) + " | null"
	}
	switch formOf(t) {
	case "none":
		return "void"
	case "bytes":
		return bytesType
	}
	return w.typeOf(t, space)
}

// typeOf returns the TypeScript for a type. The names in it begin with space.
func (w *writer) typeOf(t types.Type, space string) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return w.namedType(t, space)
	case *types.Pointer:
		return w.typeOf(t.Elem(), space)
	case *types.Interface:
		return "unknown"
	case *types.Map:
		return "Record<string, " + w.typeOf(t.Elem(), space) + ">"
	case *types.Slice:
		if isBytes(t) {
			return "string"
		}
		return w.typeOf(t.Elem(), space) + "[]"
	case *types.Basic:
		switch {
		case t.Info()&types.IsBoolean != 0:
			return "boolean"
		case t.Info()&types.IsNumeric != 0:
			return "number"
		case t.Info()&types.IsString != 0:
			return "string"
		}
	}
	w.fail("there is no TypeScript for %v", t)
	return "never"
}

func (w *writer) namedType(t *types.Named, space string) string {
	if qualifiedName(t) == "json.RawMessage" {
		return "unknown"
	}
	_, isStruct := t.Underlying().(*types.Struct)
	isWord := types.Identical(t.Underlying(), types.Typ[types.String]) && len(constantsOf(t)) > 0
	if !isStruct && !isWord {
		return w.typeOf(t.Underlying(), space)
	}
	name := nameOf(t)
	switch earlier := w.byName[name]; {
	case earlier == nil:
		w.byName[name] = t
		w.met = append(w.met, t)
	case qualifiedName(earlier) != qualifiedName(t):
		w.fail("%v and %v would both be %s: give one another name", earlier, t, name)
	}
	return space + name
}

func nameOf(t *types.Named) string {
	name := t.Obj().Name()
	return cmp.Or(names[qualifiedName(t)], strings.ToUpper(name[:1])+name[1:])
}

// declarations declares the types that have been met, and those that they lead to.
func (w *writer) declarations() (string, error) {
	text := header
	for i := 0; i < len(w.met); i++ { // Declaring one may add more.
		t := w.met[i]
		text += "\n" + docComment(w.program.docs[t.Obj().Pos()], "") + w.declare(t)
	}
	return text, w.err
}

func (w *writer) declare(t *types.Named) string {
	structure, ok := t.Underlying().(*types.Struct)
	if !ok {
		return "export type " + nameOf(t) + " =" + union(constantsOf(t)) + ";\n"
	}
	fields := w.fieldsOf(structure)
	var body strings.Builder
	switch {
	case oneOf[qualifiedName(t)]:
		for _, f := range fields {
			fmt.Fprintf(&body, "\n  | { %s: %s }", f.name, f.typeName)
		}
		return "export type " + nameOf(t) + " =" + body.String() + ";\n"
	case len(fields) == 0:
		return "export type " + nameOf(t) + " = Record<string, never>;\n"
	case isCarrier(t):
		fields = append(fields, field{name: "data", typeName: bytesType})
	}
	for _, f := range fields {
		fmt.Fprintf(&body, "%s  %s%s: %s;\n", docComment(f.doc, "  "), f.name, f.mark, f.typeName)
	}
	return "export interface " + nameOf(t) + " {\n" + body.String() + "}\n"
}

type field struct {
	name, typeName, doc string
	// mark is "?" if the field may be absent.
	mark string
}

func (w *writer) fieldsOf(structure *types.Struct) (fields []field) {
	for i := range structure.NumFields() {
		v := structure.Field(i)
		name, options, _ := strings.Cut(reflect.StructTag(structure.Tag(i)).Get("json"), ",")
		if embedded, ok := v.Type().Underlying().(*types.Struct); ok && v.Embedded() && name == "" {
			fields = append(fields, w.fieldsOf(embedded)...)
			continue
		}
		if name == "-" || !v.Exported() {
			continue
		}
		f := field{name: cmp.Or(name, v.Name()), typeName: w.typeOf(v.Type(), ""), doc: w.program.docs[v.Pos()]}
		if strings.Contains(options, "omit") {
			f.mark = "?"
		}
		fields = append(fields, f)
	}
	return fields
}

func union(words []constant.Value) (text string) {
	for _, word := range words {
		text += "\n  | " + word.ExactString()
	}
	return text
}

func docComment(doc, indent string) string {
	if doc == "" {
		return ""
	}
	lines := strings.Split(strings.TrimSpace(doc), "\n")
	if len(lines) == 1 {
		return indent + "/** " + lines[0] + " */\n"
	}
	text := indent + "/**\n"
	for _, line := range lines {
		text += strings.TrimRight(indent+" * "+line, " ") + "\n"
	}
	return text + indent + " */\n"
}
