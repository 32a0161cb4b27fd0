package natives

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/classlib/standin"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// CallsMainClass is the program of a session of calls. Its one argument lists the replacements, in JSON.
const CallsMainClass = "jdk.internal.dextab.Calls"

// Session connects CallsMainClass to the host. Set the fields, through interp.StateOf, before it starts.
type Session struct {
	// BeforeCall is run when the host is asked for the next call.
	BeforeCall func()
	// Seeded makes all threads wait for a function of the host, so that its speed cannot change the schedule.
	Seeded bool
	// Dex is the application's class path.
	Dex []*dex.File
}

func init() {
	register("jdk/internal/dextab/Calls", methods{
		"exchange": exchange,
		"staticValue": func(c *interp.Call) (mirror.Value, error) {
			f := recordAt[mirror.Field](c, 0)
			return mirror.Ref(f.Class().Ref(f.Offset)), nil
		},
		"methodsUsed": onString(0, func(c *interp.Call, name string) (mirror.Value, error) {
			var used []string
			owner, member := dex.ClassDescriptor(c.Linker.MUTF8(c.Ref(1))), c.Linker.MUTF8(c.Ref(2))
			isCaller := func(m dex.MethodRef) bool { return m.Class == owner && m.Name == member }
			for ref := range standin.Uses(interp.StateOf[Session](c.Interpreter).Dex, "L"+name+";", isCaller) {
				used = append(used, ref.String())
			}
			slices.Sort(used)
			return nameArray(c, used), nil
		}),
		"similarClasses": onString(0, func(c *interp.Call, name string) (mirror.Value, error) {
			return nameArray(c, similarClasses(interp.StateOf[Session](c.Interpreter).Dex, "L"+name+";")), nil
		}),
		"distance": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Int(int32(distance(c.Linker.UTF8(c.Ref(0)), c.Linker.UTF8(c.Ref(1))))), nil
		},
	})
}

// exchange puts a question to the host, and returns the answer.
func exchange(c *interp.Call) (mirror.Value, error) {
	s := interp.StateOf[Session](c.Interpreter)
	if s.BeforeCall == nil { // The program is not a session, so there is nobody to ask.
		return mirror.Ref(c.Linker.NewStringUTF8("")), nil
	}
	topic := host.Topic(c.Linker.UTF8(c.Ref(0)))
	answer, err := c.Inbox.Answer(topic, []byte(c.Linker.UTF8(c.Ref(1))))
	switch {
	case err != nil:
		return 0, err
	case answer != nil && answer.Error != "":
		return 0, errors.New(answer.Error)
	case answer != nil:
		return mirror.Ref(c.Linker.NewStringUTF8(string(answer.Data))), nil
	case topic == host.Function && !s.Seeded:
		return 0, &request.Block{Event: true}
	}
	inbox := c.Inbox
	return 0, &request.Outside{Do: func() error {
		if topic == host.NextCall {
			s.BeforeCall()
		}
		return inbox.Await(topic)
	}}
}

// distance counts a change of case for less than any other edit.
func distance(a, b string) int {
	return levenshtein.ComputeDistance(a, b) + levenshtein.ComputeDistance(strings.ToLower(a), strings.ToLower(b))
}

// similarClasses ranks first by the simple name, since the package is what people get wrong or leave out.
func similarClasses(files []*dex.File, wanted string) []string {
	simple := func(descriptor string) string { return descriptor[max(strings.LastIndexByte(descriptor, '/'), 0)+1:] }
	rank := map[string]int{}
	var names []string
	for _, f := range files {
		for i := range f.NumClassDefs() {
			name := f.Type(f.ClassDef(i).Class)
			d := distance(simple(name), simple(wanted))
			if _, seen := rank[name]; !seen && d <= max(len(simple(wanted)), 4) {
				rank[name] = 3*d + distance(name, wanted)/4
				names = append(names, name)
			}
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(rank[a], rank[b]) })
	return names
}
