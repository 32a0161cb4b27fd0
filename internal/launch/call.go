package launch

import (
	"cmp"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/classlib/standin"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/vm"
)

// The questions of a session of calls. Their JSON is Java's own: see Calls.java in runtime/classlib/java.
const (
	// CallNext gives the host the outcome of a call. The answer is the next call, or empty for none.
	CallNext = "call.next"
	// CallFunction asks the host to run the function that replaces a method.
	CallFunction = "call.function"
)

// androidProperties are those by which code tells that it is on Android.
var androidProperties = map[string]string{
	"http.agent":                    "Dalvik/2.1.0 (Linux; U; Android 14; dextab Build/dextab)",
	"java.class.version":            "50.0",
	"java.runtime.name":             "Android Runtime",
	"java.runtime.version":          "0.9",
	"java.specification.name":       "Dalvik Core Library",
	"java.specification.vendor":     "The Android Project",
	"java.specification.version":    "0.9",
	"java.vendor":                   "The Android Project",
	"java.vendor.url":               "http://www.android.com/",
	"java.version":                  "0",
	"java.vm.name":                  "Dalvik",
	"java.vm.specification.name":    "Dalvik Virtual Machine Specification",
	"java.vm.specification.vendor":  "The Android Project",
	"java.vm.specification.version": "0.9",
	"java.vm.vendor":                "The Android Project",
	"java.vm.vendor.url":            "http://www.android.com/",
	"java.vm.version":               "2.1.0",
	"os.arch":                       "aarch64",
}

// call serves calls until the host has no more.
func (j *job) call() error {
	path, err := j.load()
	if err != nil {
		return err
	}
	path.Android = true
	machine, err := j.newVM(path)
	if err != nil {
		return err
	}
	defer j.close(machine)
	attachCalls(machine, path, j.host.Call)
	known, err := j.parseProfile(nil)
	if err != nil {
		return err
	}
	program := vm.Program{Dex: path.Dex, MainClass: natives.CallsMainClass, Args: []string{cmp.Or(j.Replace, "[]")}}
	if program.Args[0] == "[]" { // code that is compiled first would know nothing of replacements
		program.Profile = known
	}
	if j.result.ExitCode, err = machine.Run(program); err != nil {
		return err
	}
	return j.recordProfile(machine, known)
}

// attachCalls makes a VM ready for CallsMainClass, whose questions go to ask.
func attachCalls(machine *vm.VM, path *container.ClassPath, ask func(name string, question []byte) ([]byte, error)) {
	in := machine.Interpreter()
	standin.AttachSupplier(in, path.Dex)
	*interp.StateOf[natives.Session](in) = natives.Session{
		Dex: path.Dex,
		Ask: func(name string, question []byte) ([]byte, error) {
			if name == CallNext {
				machine.Refuel()
			}
			return ask(name, question)
		},
	}
}
