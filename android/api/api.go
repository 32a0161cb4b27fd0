// Package api lists the classes and members of Android's API, whether or not our framework has them.
//
// The folder table has a file for each package, which the command maketable writes. A line is a row of columns, parted
// by tabs. It declares a class, or, if it is indented, a member of the class above:
//
//	NAME  FLAGS  SUPERTYPES  SIGNATURE
//	      NAME   FLAGS       DESCRIPTOR  SIGNATURE  VALUE or EXCEPTIONS
//
// Types are written as in a class file, but for the abbreviations of Abbreviations. Only what is generic has a
// signature. The superclass is the first of the supertypes.
package api

import (
	"embed"
	"fmt"
	"io/fs"
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

// Table holds the folder table.
//
//go:embed table
var Table embed.FS

// Flags gives the access flag that each letter stands for.
var Flags = map[rune]uint32{
	'p': dex.AccPublic,
	'o': dex.AccProtected,
	's': dex.AccStatic,
	'f': dex.AccFinal,
	'a': dex.AccAbstract,
	'i': dex.AccInterface,
	'n': dex.AccAnnotation,
	'e': dex.AccEnum,
	'v': dex.AccVarargs,
	't': dex.AccTransient,
	'l': dex.AccVolatile,
}

// Abbreviations returns the short forms in the file of a package, such as "android/os", each before its long form.
func Abbreviations(folder string) [][2]string {
	return [][2]string{{"L.", "L" + folder + "/"}, {"L/", "Landroid/"}, {"L~", "Ljava/lang/"}}
}

// Read returns every class of the API, by descriptor. No method has code.
func Read() (map[string]*classfile.Class, error) {
	files, err := fs.Glob(Table, "table/*.txt")
	if err != nil {
		return nil, err
	}
	classes := map[string]*classfile.Class{}
	for _, file := range files {
		if err := readPackage(file, classes); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return classes, nil
}

func readPackage(file string, classes map[string]*classfile.Class) error {
	text, err := Table.ReadFile(file)
	if err != nil {
		return err
	}
	folder := strings.ReplaceAll(strings.TrimSuffix(path.Base(file), ".txt"), ".", "/")
	var pairs []string
	for _, pair := range Abbreviations(folder) {
		pairs = append(pairs, pair[:]...)
	}
	expand := strings.NewReplacer(pairs...).Replace
	var class *classfile.Class
	for line := range strings.Lines(string(text)) {
		var row [5]string
		copy(row[:], strings.Split(strings.TrimSpace(line), "\t"))
		name := row[0]
		access := accessOf(row[1])
		types := expand(row[2])
		generic := classfile.Attributes{Signature: expand(row[3])}
		switch {
		case line[0] != '\t':
			class = newClass("L"+folder+"/"+name+";", access, splitTypes(types), classes)
			class.Attributes = generic
		case types[0] == '(':
			m := &classfile.Method{Name: name, Access: access, Type: types, Attributes: generic}
			m.Exceptions = splitTypes(expand(row[4]))
			class.Methods = append(class.Methods, m)
		default:
			f := &classfile.Field{Name: name, Access: access, Type: types, Attributes: generic}
			if f.Value, err = constant(types, row[4]); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			class.Fields = append(class.Fields, f)
		}
	}
	return nil
}

func accessOf(letters string) (access uint32) {
	for _, letter := range letters {
		access |= Flags[letter]
	}
	return access
}

// splitTypes parts a run of class descriptors.
func splitTypes(run string) []string {
	types := strings.SplitAfter(run, ";")
	return types[:len(types)-1]
}

// newClass adds a class. The class that it is nested in, if any, has been added.
func newClass(name string, access uint32, supertypes []string, classes map[string]*classfile.Class) *classfile.Class {
	const java8 = 52
	class := &classfile.Class{Version: java8, Name: name, Super: supertypes[0], Interfaces: supertypes[1:]}
	// To the VM, a nested class that is protected is public.
	class.Access = access&^(dex.AccProtected|dex.AccStatic) | dex.AccPublic
	classes[name] = class
	if end := strings.LastIndexByte(name, '$'); end >= 0 {
		outer := classes[name[:end]+";"]
		nesting := classfile.InnerClass{Inner: name, Outer: outer.Name, Name: name[end+1 : len(name)-1], Access: access}
		class.InnerClasses = append(class.InnerClasses, nesting)
		outer.InnerClasses = append(outer.InnerClasses, nesting)
	}
	return class
}

// constant reads the value of a field, which is nil if it is no constant.
func constant(typ, text string) (*classfile.Constant, error) {
	if text == "" {
		return nil, nil
	}
	switch typ {
	case "Ljava/lang/String;":
		value, err := strconv.Unquote(text)
		return &classfile.Constant{Tag: classfile.TagString, Name: dex.FromUTF8(value)}, err
	case "F":
		value, err := strconv.ParseFloat(text, 32)
		return &classfile.Constant{Tag: classfile.TagFloat, Bits: uint64(math.Float32bits(float32(value)))}, err
	case "D":
		value, err := strconv.ParseFloat(text, 64)
		return &classfile.Constant{Tag: classfile.TagDouble, Bits: math.Float64bits(value)}, err
	}
	value, err := strconv.ParseInt(text, 10, 64)
	if typ == "J" {
		return &classfile.Constant{Tag: classfile.TagLong, Bits: uint64(value)}, err
	}
	return &classfile.Constant{Tag: classfile.TagInt, Bits: uint64(value)}, err
}
