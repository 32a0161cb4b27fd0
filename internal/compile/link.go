package compile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/classlib/standin"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/vm"
)

var errShadowed = errors.New("another class of that name comes first")

// classKey names a class of one file.
type classKey struct{ file, descriptor string }

// verify returns why each rejected class is.
func (j *Job) verify() (map[classKey]string, error) {
	machine, err := j.NewVM()
	if err != nil {
		return nil, err
	}
	defer machine.Close()
	verification, err := machine.Verify(j.Files)
	if err != nil {
		return nil, err
	}
	rejected := map[classKey]string{}
	for _, r := range slices.Backward(verification.Rejected) {
		class, _, _ := strings.Cut(r.Method, ";->")
		reason := fmt.Sprintf("VerifyError: %s at dex pc %#x: %s", r.Method, r.DexPC, r.Reason)
		rejected[classKey{r.File, class + ";"}] = reason
	}
	return rejected, nil
}

// link returns the selected methods that can be compiled, and counts the others as skipped.
func (j *Job) link(machine *vm.VM, rejected map[classKey]string) (methods []*mirror.Method, err error) {
	l := machine.Interpreter().Linker
	standIns, err := StandIns(machine, j.Files)
	if err != nil {
		return nil, err
	}
	for _, file := range append(slices.Clone(j.Files), standIns...) {
		l.AddToPath(l.AppLoader(), file)
	}
	for _, file := range j.Files {
		for i := range file.NumClassDefs() {
			def := file.ClassDef(i)
			descriptor := file.Type(def.Class)
			class, unlinked := find(machine, descriptor)
			if _, thrown := errors.AsType[*request.Throw](unlinked); unlinked != nil && !thrown {
				return nil, unlinked
			}
			if unlinked == nil && l.FileOf(class) != file {
				unlinked = errShadowed
			}
			reason, isRejected := rejected[classKey{file.Name, dex.ToUTF8(descriptor)}]
			if unlinked != nil && !isRejected {
				reason = unlinked.Error()
			} else if !isRejected {
				// The stand-ins have no supertypes, so it would not pass a second time.
				class.Status = max(class.Status, mirror.StatusVerified)
			}
			for _, method := range file.ClassData(def.ClassDataOff).Methods() {
				switch ref := file.MethodRef(method.Index); {
				case method.CodeOff == 0 || !j.selects(ref):
				case reason != "":
					j.result.Skipped = append(j.result.Skipped, Skip{dex.ToUTF8(ref.String()), reason, isRejected})
				default:
					methods = append(methods, class.DeclaredMethod(ref.Name, ref.Proto))
				}
			}
		}
	}
	return methods, nil
}

func find(machine *vm.VM, descriptor string) (class *mirror.Class, err error) {
	l := machine.Interpreter().Linker
	err = machine.WithoutJava(func() (err error) {
		class, err = l.FindClass(l.AppLoader(), descriptor)
		return err
	})
	return class, err
}

// StandIns returns files with an empty class or interface for each supertype that is missing.
func StandIns(machine *vm.VM, program []*dex.File) ([]*dex.File, error) {
	l := machine.Interpreter().Linker
	isMissing := func(descriptor string) bool {
		return linker.IsMissingClass(machine.WithoutJava(func() error {
			_, err := l.BootClass(descriptor)
			return err
		}))
	}
	return standin.Synthesize("stand-ins", standin.Supertypes(program, isMissing))
}
