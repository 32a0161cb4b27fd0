package inspect

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/inspect/stackmachine"
	"github.com/dextab/dextab/runtime/mirror"
)

// parseArguments reads a text for each parameter. An array's elements are set apart by commas or spaces.
func parseArguments(m method, texts []string) (args []stackmachine.Value, err error) {
	types := slices.Collect(dex.Params(m.ref().Proto))
	parameters, _ := parametersOf(m)
	if len(texts) != len(types) {
		return nil, fmt.Errorf("%s takes %d arguments", m.label(), len(types))
	}
	for i, descriptor := range types {
		shorty := descriptor[len(descriptor)-1]
		words := []string{strings.TrimSpace(texts[i])}
		if descriptor[0] == '[' {
			words = strings.FieldsFunc(texts[i], func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",{}[]", r) })
		}
		values := make([]mirror.Value, len(words))
		for j, word := range words {
			if values[j], err = parsePrimitive(shorty, word); err != nil {
				return nil, fmt.Errorf("%s: %q is not a value of type %s", parameters[i].Name, word, dex.PrettyType(string(shorty)))
			}
		}
		if descriptor[0] == '[' {
			args = append(args, stackmachine.Value{Type: 'L', Array: &stackmachine.Array{Type: shorty, Elements: values}})
		} else {
			args = append(args, stackmachine.Primitive(shorty, values[0]))
		}
	}
	return args, nil
}

func parsePrimitive(shorty byte, text string) (mirror.Value, error) {
	switch shorty {
	case 'Z':
		v, err := strconv.ParseBool(text)
		return mirror.Bool(v), err
	case 'C':
		if units := utf16.Encode([]rune(text)); len(units) == 1 {
			return mirror.Value(units[0]), nil
		}
		return 0, errors.New("not one character")
	case 'F':
		v, err := strconv.ParseFloat(text, 32)
		return mirror.Float(float32(v)), err
	case 'D':
		v, err := strconv.ParseFloat(text, 64)
		return mirror.Double(v), err
	case 'J':
		v, err := strconv.ParseInt(text, 0, 64)
		return mirror.Long(v), err
	}
	v, err := strconv.ParseInt(text, 0, 8<<mirror.SizeShift(shorty))
	return mirror.Int(int32(v)), err
}
