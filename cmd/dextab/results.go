package main

// How the command shows the result of a call.

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

// byteForms holds the values of --bytes.
var byteForms = map[string]func([]byte) string{
	"text":   func(data []byte) string { return strings.ToValidUTF8(string(data), "\uFFFD") },
	"hex":    hex.EncodeToString,
	"base64": base64.StdEncoding.EncodeToString,
}

func printJSON(cmd *cobra.Command, value any) error {
	return json.NewEncoder(cmd.OutOrStdout()).Encode(value)
}

func (f *callFlags) report(cmd *cobra.Command, returned dextab.Returned) error {
	if f.outputPath != "" {
		if err := save(f.outputPath, returned); err != nil || !f.asJSON {
			return err
		}
	}
	switch {
	case f.asJSON:
		return printJSON(cmd, f.resultAsJSON(returned))
	case returned.Void:
		return nil
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), f.textOf(returned))
	return err
}

func save(path string, returned dextab.Returned) error {
	switch value := returned.Value.(type) {
	case []byte:
		return writeOutput(path, value, 0o666)
	case string:
		return writeOutput(path, []byte(value), 0o666)
	}
	if returned.Void {
		return errors.New("nothing was saved, since the method is void")
	}
	return fmt.Errorf("nothing was saved, since the result is no byte[] or String, but %s", returned.Text)
}

func (f *callFlags) textOf(returned dextab.Returned) string {
	if data, ok := returned.Value.([]byte); ok && f.bytesAs != "" {
		return byteForms[f.bytesAs](data)
	}
	return returned.Text
}

func (f *callFlags) resultAsJSON(returned dextab.Returned) map[string]any {
	if returned.Void {
		return map[string]any{}
	}
	return map[string]any{"value": f.valueAsJSON(returned.Value), "text": f.textOf(returned)}
}

// valueAsJSON gives a collection as what it holds, and spells out the numbers that JSON does not have.
func (f *callFlags) valueAsJSON(value any) any {
	var number float64
	switch v := value.(type) {
	case *dextab.Object:
		if v.Value != nil {
			return f.valueAsJSON(v.Value)
		}
	case []any:
		for i := range v {
			v[i] = f.valueAsJSON(v[i])
		}
	case map[any]any:
		return f.mapAsJSON(v)
	case []byte:
		if f.bytesAs != "" {
			return byteForms[f.bytesAs](v)
		}
	case float32:
		number = float64(v)
	case float64:
		number = v
	}
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return strings.NewReplacer("+", "", "Inf", "Infinity").Replace(fmt.Sprint(number))
	}
	return value
}

// mapAsJSON gives an object or, if two keys have the same text, a list of pairs.
func (f *callFlags) mapAsJSON(entries map[any]any) any {
	object := map[string]any{}
	var pairs [][2]any
	for key, item := range entries {
		name := fmt.Sprint(key)
		if char, ok := key.(uint16); ok {
			name = string(rune(char))
		} else if key == nil {
			name = "null"
		}
		object[name] = f.valueAsJSON(item)
		pairs = append(pairs, [2]any{f.valueAsJSON(key), object[name]})
	}
	if len(object) == len(pairs) {
		return object
	}
	slices.SortFunc(pairs, func(a, b [2]any) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	return pairs
}
