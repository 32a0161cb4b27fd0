package vm

import (
	"errors"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/verifier"
)

// Verification is what the verifier makes of whole files.
type Verification struct {
	Classes  int         `json:"classes"`
	Methods  int         `json:"methods"` // that have code
	Rejected []Rejection `json:"rejected"`
}

// Rejection is a method that would throw VerifyError.
type Rejection struct {
	File   string `json:"file"`
	Method string `json:"method"`
	DexPC  uint32 `json:"dexPC"`
	Reason string `json:"reason"`
}

// Verify checks every method of well-formed files, as the application's class
// path. It runs none of their code, and minds no class that is missing.
func (vm *VM) Verify(files []*dex.File) (*Verification, error) {
	result := &Verification{Rejected: []Rejection{}}
	return result, guard(func() error {
		var caches []*mirror.DexCache
		for _, file := range files {
			caches = append(caches, vm.linker.AddToPath(vm.linker.AppLoader(), file))
		}
		for i, file := range files {
			for def := range file.NumClassDefs() {
				if err := vm.verifyClass(result, caches[i], def); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (vm *VM) verifyClass(result *Verification, cache *mirror.DexCache, def uint32) error {
	file := vm.linker.DexFile(cache)
	result.Classes++
	for _, method := range file.ClassData(file.ClassDef(def).ClassDataOff).Methods() {
		if method.CodeOff == 0 {
			continue
		}
		result.Methods++
		err := vm.Fetching(func() error { return vm.linker.Verify(cache, method) })
		if fault, ok := errors.AsType[*verifier.Error](err); ok {
			name := dex.ToUTF8(file.MethodRef(method.Index).String())
			result.Rejected = append(result.Rejected, Rejection{file.Name, name, fault.PC, dex.ToUTF8(fault.Reason)})
		} else if err != nil {
			return err
		}
	}
	return nil
}
