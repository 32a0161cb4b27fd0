package dextab

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// Func replaces a method. It gets the receiver, if there is one, and then the arguments, as
// [Session.Call] gives results. Its error is thrown as a RuntimeException, and a panic ends the session.
// It runs on a goroutine of its own while its Java thread waits, so it must not call its own session.
// A session runs one function at a time, and none between calls.
//
// A function of any other type does the same with one parameter for each of those values, as
// func(text string, key int) ([]byte, error) has. Its result and its error are both optional.
//
// Either kind may take an [Original] as an extra first parameter.
type Func = func(args []any) (any, error)

// Original runs the body that a replaced method had, and is good until the replacing function returns. With no
// arguments it runs on those of the call. Others are given as to [Session.Call], with or without the receiver.
//
// What that body throws is an [*Exception]. If the function returns this error, Java throws the same exception again.
// Other functions, or this one again, may run meanwhile.
type Original func(args ...any) (any, error)

// function is what every kind of replacing function is made into.
type function = func(original Original, args []any) (any, error)

// Method names a static method that replaces another, and takes the same arguments. It may take the original
// last: as a Callable, which runs it on those, or as a Function<Object[], Object>.
type Method string

// replacement is a rule of SessionOptions.Replace. Java knows it by its place in the list.
type replacement struct {
	method   string
	function function // nil unless Go supplies the body
}

// encodeRules returns the rules as Replacements.java reads them.
func (s *Session) encodeRules(replace map[string]any) (string, error) {
	rules := []map[string]any{}
	for _, method := range slices.Sorted(maps.Keys(replace)) {
		rule := map[string]any{"method": method}
		r := replacement{method: method}
		body := replace[method]
		var err error
		if by, ok := body.(Method); ok {
			rule["by"] = by
		} else if given := reflect.ValueOf(body); given.Kind() == reflect.Func {
			r.function, err = adapt(given)
		} else {
			rule["value"], err = s.toJava(body)
		}
		if err != nil {
			return "", fmt.Errorf("replacing %s: %w", method, err)
		}
		rules = append(rules, rule)
		s.replacements = append(s.replacements, r)
	}
	encoded, err := json.Marshal(rules)
	return string(encoded), err
}

// adapt makes a function of any that a user gives.
func adapt(given reflect.Value) (function, error) {
	kind := given.Type()
	values := kind.NumOut()
	fails := values > 0 && kind.Out(values-1) == reflect.TypeFor[error]()
	if fails {
		values--
	}
	switch {
	case given.IsNil():
		return nil, errors.New("the function is nil")
	case kind.ConvertibleTo(reflect.TypeFor[Func]()):
		plain := given.Convert(reflect.TypeFor[Func]()).Interface().(Func)
		return func(_ Original, args []any) (any, error) { return plain(args) }, nil
	case kind.ConvertibleTo(reflect.TypeFor[function]()):
		return given.Convert(reflect.TypeFor[function]()).Interface().(function), nil
	case values > 1 || kind.IsVariadic():
		const rule = "it must have fixed parameters, and return at most a value and an error"
		return nil, fmt.Errorf("a %v will not do: %s", kind, rule)
	}
	takesOriginal := kind.NumIn() > 0 && kind.In(0) == reflect.TypeFor[Original]()
	return func(original Original, args []any) (result any, err error) {
		count := len(args)
		if takesOriginal {
			args = append([]any{original}, args...)
		}
		if len(args) != kind.NumIn() {
			const meaning = "its receiver, if any, and its arguments"
			return nil, fmt.Errorf("a %v cannot take the method's %d values: %s", kind, count, meaning)
		}
		in := make([]reflect.Value, len(args))
		for i, arg := range args {
			if in[i], err = convertTo(kind.In(i), arg); err != nil {
				return nil, fmt.Errorf("parameter %d of a %v: %w", i+1, kind, err)
			}
		}
		out := given.Call(in)
		if values == 1 {
			result = out[0].Interface()
		}
		if fails {
			err, _ = out[values].Interface().(error)
		}
		return result, err
	}, nil
}

// convertTo gives a value from Java another Go type, if nothing is lost by that.
func convertTo(kind reflect.Type, value any) (_ reflect.Value, err error) {
	from := reflect.ValueOf(value)
	to := reflect.New(kind).Elem()
	if char, ok := value.(uint16); ok && kind.Kind() != reflect.Interface {
		from = reflect.ValueOf(int32(char))
	}
	canBeNil := slices.Contains([]reflect.Kind{reflect.Interface, reflect.Pointer, reflect.Slice}, kind.Kind())
	items, isArray := value.([]any)
	switch {
	case value == nil && canBeNil:
	case value == nil:
		err = fmt.Errorf("null is no %v", kind)
	case from.Kind() == kind.Kind() && from.CanConvert(kind), from.Type().AssignableTo(kind):
		to.Set(from.Convert(kind))
	case from.Kind() == reflect.Int8 && kind.Kind() == reflect.Uint8:
		to.SetUint(uint64(uint8(from.Int())))
	case from.CanInt() && to.CanInt() && !to.OverflowInt(from.Int()):
		to.SetInt(from.Int())
	case from.CanInt() && to.CanUint() && from.Int() >= 0 && !to.OverflowUint(uint64(from.Int())):
		to.SetUint(uint64(from.Int()))
	case from.CanFloat() && kind.Kind() == reflect.Float64:
		to.SetFloat(from.Float())
	case isArray && kind.Kind() == reflect.Slice:
		to = reflect.MakeSlice(kind, len(items), len(items))
		for i, item := range items {
			converted, err := convertTo(kind.Elem(), item)
			if err != nil {
				return to, err
			}
			to.Index(i).Set(converted)
		}
	default:
		err = fmt.Errorf("the %T %v is no %v", value, value, kind)
	}
	return to, err
}
