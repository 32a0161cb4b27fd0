package vm

import (
	"cmp"
	"errors"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// maxLinkDepth is how many calls deep LinkUses goes, which is about as deep as the compiler inlines.
const maxLinkDepth = 4

// WithoutJava takes a step of the linker as far as it goes with no code run. It returns what stopped it.
func (vm *VM) WithoutJava(step func() error) (stopped error) {
	err := vm.Fetching(func() error {
		stopped = step()
		if _, ok := errors.AsType[*request.Asset](stopped); ok {
			return stopped
		}
		return nil
	})
	return cmp.Or(err, stopped)
}

// LinkUses links what some methods name, and what up to maxCallees of the methods that they reach
// do. The compiler loads no classes, so it needs this to show a method that has never run. Whatever
// cannot be linked stays unresolved.
func (vm *VM) LinkUses(methods []*mirror.Method, maxCallees int) {
	depths := map[*mirror.Method]int{}
	queue := append([]*mirror.Method(nil), methods...)
	prepare := func(c *mirror.Class) {
		if c != nil && c.Dex != 0 {
			_ = vm.WithoutJava(func() error { return vm.linker.EnsureInitialized(c) })
		}
	}
	for _, m := range methods {
		depths[m] = 0
		prepare(m.Class())
	}
	for ; len(queue) > 0; queue = queue[1:] {
		m := queue[0]
		insns := vm.linker.CodeOf(m).Insns
		for pc := 0; pc < len(insns); pc += dex.Width(insns, pc) {
			if dex.IsPayload(insns[pc]) {
				continue
			}
			class, callee := vm.resolveUse(m.Class(), dex.Decode(insns, pc))
			prepare(class)
			_, seen := depths[callee]
			if callee == nil || seen || callee.CodeOffset == 0 || class.Status == mirror.StatusLinked {
				continue
			}
			if depths[m] < maxLinkDepth && len(depths)-len(methods) < maxCallees {
				depths[callee] = depths[m] + 1
				queue = append(queue, callee)
			}
		}
	}
}

// resolveUse returns the class that an instruction uses, and the method that it calls, if any.
func (vm *VM) resolveUse(referrer *mirror.Class, in dex.Instruction) (class *mirror.Class, callee *mirror.Method) {
	l := vm.linker
	_ = vm.WithoutJava(func() (err error) {
		switch info := in.Op.Info(); {
		case info.Index == dex.IndexType:
			class, err = l.ResolveType(referrer, in.Index)
		case info.Index == dex.IndexField:
			var field *mirror.Field
			if field, err = l.ResolveField(referrer, in.Index); err == nil {
				class = field.Class()
			}
		case info.Index == dex.IndexMethod && !info.Format.HasProto():
			var target *mirror.Method
			if target, err = l.ResolveInvoke(referrer, in.Op, in.Index); err == nil {
				class = target.Class()
				callee = target
			}
		}
		return err
	})
	return class, callee
}
