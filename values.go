package dextab

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
)

// Object is a Java object that is neither a string, a box nor an array. It can be passed back to
// the session that gave it, which keeps it alive.
type Object struct {
	Class string `json:"class"`
	// Text is what its toString gave. It is empty in what a [Func] is given.
	Text string `json:"text"`
	// Value is a copy of what a collection held, as a []any, or a map, as a map[any]any. It is nil for any other
	// object, for what a [Func] is given, and past 100,000 elements in one result.
	Value any `json:"-"`

	session *Session
	number  int
}

func (o *Object) String() string { return o.Text }

// JSON is an argument that is written in JSON, whose strings can hold any UTF-16, as "\ud800".
type JSON string

// primitives gives the Java type that a Go number keeps where the parameter takes any object.
var primitives = map[reflect.Kind]string{
	reflect.Int8: "B", reflect.Int16: "S", reflect.Int32: "I", reflect.Int64: "J",
	reflect.Float32: "F", reflect.Float64: "D",
}

// toJava returns a value in the form that Arguments.java reads, ready for encoding/json.
func (s *Session) toJava(value any) (_ any, err error) {
	switch v := value.(type) {
	case nil:
		return nil, nil
	case JSON:
		return json.RawMessage(v), nil
	case *Object:
		if v == nil {
			return nil, nil
		}
		if v.session != s {
			return nil, errors.New("the object belongs to another session")
		}
		return map[string]any{"ref": v.number}, nil
	}
	switch v := reflect.ValueOf(value); {
	case primitives[v.Kind()] != "" && v.CanInt():
		return map[string]any{"primitive": primitives[v.Kind()], "text": strconv.FormatInt(v.Int(), 10)}, nil
	case v.CanFloat():
		text := strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
		if text[len(text)-1] == 'f' {
			text += "inity"
		}
		return map[string]any{"primitive": primitives[v.Kind()], "text": text}, nil
	case v.CanInt():
		return v.Int(), nil
	case v.CanUint():
		return v.Uint(), nil
	case v.Kind() == reflect.Bool:
		return v.Bool(), nil
	case v.Kind() == reflect.String:
		return v.String(), nil
	case v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8:
		return map[string]any{"bytes": base64.StdEncoding.EncodeToString(v.Bytes())}, nil
	case v.Kind() == reflect.Slice, v.Kind() == reflect.Array:
		items := make([]any, v.Len())
		for i := 0; i < len(items) && err == nil; i++ {
			items[i], err = s.toJava(v.Index(i).Interface())
		}
		return items, err
	case v.Kind() == reflect.Map && v.Type().Key().Kind() == reflect.String:
		entries := map[string]any{}
		for key, item := range v.Seq2() {
			if entries[key.String()], err = s.toJava(item.Interface()); err != nil {
				return nil, err
			}
		}
		return map[string]any{"map": entries}, nil
	}
	return nil, fmt.Errorf("a %T cannot be given to Java", value)
}

// fromJava reads what Results.java wrote and encoding/json decoded.
func (s *Session) fromJava(value any) any {
	switch v := value.(type) {
	case []any:
		for i := range v {
			v[i] = s.fromJava(v[i])
		}
	case map[string]any:
		text, _ := v["text"].(string)
		if primitive, ok := v["primitive"].(string); ok {
			return parsePrimitive(primitive, text)
		}
		if encoded, ok := v["bytes"].(string); ok {
			bytes, _ := base64.StdEncoding.DecodeString(encoded)
			return bytes
		}
		class, _ := v["class"].(string)
		number, _ := v["ref"].(float64)
		return &Object{Class: class, Text: text, Value: s.contentsOf(v), session: s, number: int(number)}
	}
	return value
}

func (s *Session) contentsOf(object map[string]any) any {
	entries, isMap := s.fromJava(object["entries"]).([]any)
	if !isMap {
		return s.fromJava(object["items"])
	}
	contents := map[any]any{}
	for i := 0; i+1 < len(entries); i += 2 {
		contents[entries[i]] = entries[i+1]
	}
	return contents
}

func parsePrimitive(primitive, text string) any {
	whole, _ := strconv.ParseInt(text, 10, 64)
	switch primitive {
	case "B":
		return int8(whole)
	case "C":
		return uint16(whole)
	case "S":
		return int16(whole)
	case "I":
		return int32(whole)
	case "F":
		f, _ := strconv.ParseFloat(text, 32)
		return float32(f)
	case "D":
		f, _ := strconv.ParseFloat(text, 64)
		return f
	}
	return whole
}
