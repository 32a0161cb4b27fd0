package res

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
)

// public lists the resources that Android 14 makes public. A line such as "[attr 0x01010000]" gives a type and
// an ID. Each line after it names the resource that has the next ID, and goes on in any indented lines.
//
// After an attribute's name come the letters of its formats, if it does not take everything; any bounds, as in
// ">=0"; and the values of its enum or its flags, as in "top=0x30".
//
//go:embed public.txt
var public string

var formatLetters = map[rune]string{
	'r': "reference", 's': "string", 'i': "integer", 'b': "boolean", 'c': "color",
	'f': "float", 'd': "dimension", 'p': "fraction", 'E': "enum", 'F': "flags",
}

// publicXML returns that list as a file of values.
func publicXML() ([]byte, error) {
	var out strings.Builder
	var typ string
	var id uint64
	out.WriteString("<resources>\n")
	for line := range strings.Lines(strings.ReplaceAll(public, "\n ", "")) {
		words := strings.Fields(strings.Trim(line, "[]\r\n"))
		if line[0] == '[' {
			var err error
			typ = words[0]
			if id, err = strconv.ParseUint(words[1], 0, 32); err != nil {
				return nil, fmt.Errorf("public.txt: %w", err)
			}
			continue
		}
		fmt.Fprintf(&out, `<public type=%q name=%q id="%#x"/>`, typ, words[0], id)
		if typ == "attr" {
			out.WriteString(attributeXML(words[0], words[1:]))
		}
		out.WriteString("\n")
		id++
	}
	return []byte(out.String() + "</resources>\n"), nil
}

func attributeXML(name string, words []string) string {
	var formats []string
	var bounds, symbols string
	symbolTag := "enum"
	for _, word := range words {
		switch symbol, number, hasNumber := strings.Cut(word, "="); {
		case symbol == ">":
			bounds += fmt.Sprintf(" min=%q", number)
		case symbol == "<":
			bounds += fmt.Sprintf(" max=%q", number)
		case hasNumber:
			symbols += fmt.Sprintf("<%s name=%q value=%q/>", symbolTag, symbol, number)
		default:
			for _, letter := range word {
				formats = append(formats, formatLetters[letter])
			}
			if strings.Contains(word, "F") {
				symbolTag = "flag"
			}
		}
	}
	return fmt.Sprintf("<attr name=%q format=%q%s>%s</attr>", name, strings.Join(formats, "|"), bounds, symbols)
}
