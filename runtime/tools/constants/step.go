package constants

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dextab/dextab/dex"
)

// kind is what a step does. Recipe.java has the same names.
type kind string

const (
	number      kind = "number"   // bits that take their type from their use; zero is also null
	text        kind = "string"   // the name is the string
	class       kind = "class"    // the name is its descriptor
	field       kind = "field"    // reads a static field
	newArray    kind = "array"    // of a length
	arrayOf     kind = "elements" // of its operands
	fill        kind = "fill"     // an array; the name is the data, a byte in each character
	store       kind = "store"    // array, index, element
	load        kind = "load"     // array, index
	call        kind = "call"     // the receiver, if there is one, and the arguments
	anyReceiver kind = "receiver" // the object that a call gets if it is given none
	unbuilt     kind = "new"      // an object that awaits its constructor; it is in no recipe
)

// step is an operation on constants. Equal steps are one pointer.
type step struct {
	kind kind
	name string
	bits int64
	// result is the descriptor of what it gives, if that is known.
	result   string
	operands []value
	// dexPC tells apart the steps that give a new object each time. It is zero in others.
	dexPC uint32
	// calls is the length of the longest chain of calls that leads here.
	calls int
}

// value is what a vreg holds. Its step is nil if that is not known, and its history is nil if it cannot change.
type value struct{ step, history *step }

// steps makes the steps of one method.
type steps map[string]*step

func (all steps) make(s step) *step {
	key := fmt.Appendf(nil, "%s %d %d %q", s.kind, s.bits, s.dexPC, s.name)
	for _, operand := range s.operands {
		key = fmt.Appendf(key, " %p %p", operand.step, operand.history)
		s.calls = max(s.calls, operand.step.calls)
		if operand.history != nil {
			s.calls = max(s.calls, operand.history.calls)
		}
	}
	if s.kind == call {
		s.calls++
	}
	if all[string(key)] == nil {
		all[string(key)] = &s
	}
	return all[string(key)]
}

// recipeFor returns a list of all the steps that lead to one, and then that. Each is [kind, name, operands...],
// where an operand is the index of an earlier step.
func recipeFor(last *step) string {
	var lines []string
	indices := map[*step]int{}
	var add func(s *step)
	add = func(s *step) {
		if _, isAdded := indices[s]; isAdded || s == nil {
			return
		}
		name := s.name
		if s.kind == number {
			name = strconv.FormatInt(s.bits, 10)
		}
		line := []string{quote(string(s.kind)), quote(name)}
		for _, operand := range s.operands {
			add(operand.history)
			add(operand.step)
			line = append(line, strconv.Itoa(indices[operand.step]))
		}
		indices[s] = len(lines)
		lines = append(lines, "["+strings.Join(line, ",")+"]")
	}
	add(last)
	return "[" + strings.Join(lines, ",") + "]"
}

// quote writes a JSON string in ASCII. Package json would lose the lone surrogates that encrypted strings often have.
func quote(mutf8 string) string {
	quoted := []byte{'"'}
	for _, unit := range dex.AppendUTF16(nil, mutf8) {
		if unit < ' ' || unit > '~' || unit == '"' || unit == '\\' {
			quoted = fmt.Appendf(quoted, `\u%04x`, unit)
		} else {
			quoted = append(quoted, byte(unit))
		}
	}
	return string(append(quoted, '"'))
}
