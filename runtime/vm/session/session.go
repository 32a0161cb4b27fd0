// Package session makes a VM serve calls of single methods, one after another, from Java state that lasts.
//
// Most of a session is Java: jdk.internal.dextab.Calls reads each call, converts its arguments and
// reports its outcome. This package has the natives for that. Calls arrive as events from the host.
package session

import (
	"errors"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/classlib/standin"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/vm"
)

const callsClass = "jdk/internal/dextab/Calls"

// NoReplacements is the list of replacements of a session that has none.
const NoReplacements = "[]"

// state is what the natives know of a VM's session. It is empty in a VM that has none.
type state struct {
	machine *vm.VM
	// files is the application's class path.
	files []*dex.File
	// originals holds a copy of each method that has been replaced.
	originals map[*mirror.Method]*mirror.Method
	afterCall func() error
	// hasCalled says that the host has sent a call.
	hasCalled bool
}

// Attach makes a VM ready for a session on some files, and returns the program that serves it.
// The replacements are in the JSON that Replacements.java reads.
func Attach(machine *vm.VM, files []*dex.File, replacements string) vm.Program {
	in := machine.Interpreter()
	standin.AttachSupplier(in, files)
	*interp.StateOf[state](in) = state{machine: machine, files: files, originals: map[*mirror.Method]*mirror.Method{}}
	return vm.Program{Dex: files, MainClass: "jdk.internal.dextab.Calls", Args: []string{replacements}}
}

// Replacing returns a program that makes replacements, and then runs another.
func Replacing(machine *vm.VM, program vm.Program, replacements string) vm.Program {
	replacing := Attach(machine, program.Dex, replacements)
	replacing.MainClass = "jdk.internal.dextab.Replacements"
	replacing.Args = slices.Concat(replacing.Args, []string{program.MainClass}, program.Args)
	return replacing
}

// AfterEachCall gives the session of a VM a function to run, at least once, before it reports a call's outcome.
func AfterEachCall(machine *vm.VM, do func() error) {
	interp.StateOf[state](machine.Interpreter()).afterCall = do
}

func init() { natives.Register(callsClass, natives.Methods{"exchange": exchange}) }

// exchange puts a question to the host, and returns the answer.
func exchange(c *interp.Call) (mirror.Value, error) {
	s := interp.StateOf[state](c.Interpreter)
	if s.machine == nil { // The program is not a session, so there is nobody to ask.
		return mirror.Ref(c.Linker.NewStringUTF8("")), nil
	}
	topic := host.Topic(c.Linker.UTF8(c.Ref(0)))
	if topic == host.NextCall && s.hasCalled && s.afterCall != nil {
		if err := s.afterCall(); err != nil {
			return 0, err
		}
	}
	answer, err := c.Inbox.Answer(topic, []byte(c.Linker.UTF8(c.Ref(1))))
	switch {
	case err != nil:
		return 0, err
	case answer != nil && answer.Error != "":
		return 0, errors.New(answer.Error)
	case answer != nil:
		s.hasCalled = s.hasCalled || topic == host.NextCall
		return mirror.Ref(c.Linker.NewStringUTF8(string(answer.Data))), nil
	// With a seed all threads wait for a function, so that its speed cannot change the schedule.
	case topic == host.Function && !s.machine.IsSeeded():
		return 0, &request.Block{Event: true}
	}
	inbox := c.Inbox
	return 0, &request.Outside{Do: func() error {
		if topic == host.NextCall {
			s.machine.Refuel()
		}
		return inbox.Await(topic)
	}}
}
