package jit

import (
	"math"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// help is the Helper. See lower.Action for its arguments.
func (c *Compiler) help(number uint32, frame mem.Addr, a, b, arg uint32) uint32 {
	switch site := &c.sites.All[number]; site.Action {
	case lower.ActionBridge:
		c.bridge(frame)
	case lower.ActionPoll:
		return c.poll(site, frame, int32(a))
	case lower.ActionHot:
		c.leaveUnless(!c.baselineHot(site))
	case lower.ActionNewInstance, lower.ActionNewInBuffer, lower.ActionNewArray:
		c.context.AllocTop = mem.Addr(a)
		object := c.allocate(site.Action, c.class(b), int32(arg))
		done := object != nil
		if done && site.Action == lower.ActionNewInBuffer {
			done = object.Addr()+mem.Addr(c.class(b).InstanceSize) == c.context.AllocTop
		}
		c.leaveUnless(done)
		return uint32(object.Addr())
	case lower.ActionInitialize:
		c.leaveUnless(c.mayUse(c.class(b)))
	case lower.ActionMonitorEnter:
		c.leaveUnless(c.in.Threads.TryLock(c.object(b)))
		return c.object(b).LockWord
	case lower.ActionMonitorExit:
		c.leaveUnless(c.in.Threads.Unlock(c.object(b)))
		return c.object(b).LockWord
	case lower.ActionIsInstance:
		return uint32(mirror.Bool(c.object(b).InstanceOf(c.class(arg))))
	case lower.ActionCatches:
		referrer := c.method(site.Pos.Method).Class()
		return uint32(mirror.Bool(c.in.Linker.Catches(referrer, site.Index, c.object(b).Class())))
	case lower.ActionFillArrayData:
		data := dex.ArrayDataAt(c.in.Linker.CodeOf(c.method(site.Pos.Method)).Insns, int(site.Index))
		copy(c.object(b).AsArray().Data().Bytes(len(data.Bytes)), data.Bytes)
	case lower.ActionRemainder:
		operands := mem.Cast[[2]float64](&c.context.Args)
		c.context.Result = math.Float64bits(interp.Remainder(operands[0], operands[1]))
	case lower.ActionStress:
		return c.stress()
	case lower.ActionResolveConstant:
		return c.constant(site)
	case lower.ActionResolveClass, lower.ActionResolveField:
		return c.linked(number).value
	case lower.ActionCallUnresolved:
		c.callUnresolved(number, frame)
	default:
		*c.word(frame) = number
		c.runs[len(c.runs)-1].top = frame
		c.raise(c.failure(site.Action, b, arg))
	}
	return 0
}

// leaveUnless makes the code that called the helper leave its instruction to the interpreter.
func (c *Compiler) leaveUnless(done bool) {
	if !done {
		c.context.Pending = layout.PendingUnwind
	}
}

// mayUse reports whether a class is initialised, or is being initialised by this thread.
func (c *Compiler) mayUse(class *mirror.Class) bool {
	return class.IsInitialized() || class.Status == mirror.StatusInitializing && class.InitThread == c.in.Thread().ID
}

func (c *Compiler) poll(site *lower.Site, frame mem.Addr, budget int32) uint32 {
	c.context.Budget = budget
	if frame < c.stackLimit() {
		if c.mayCallAgain(site, frame) {
			return lower.CallAgain // if the budget is used up too, the next poll sees that
		}
		c.in.Leave()
	}
	c.stackChanges = 0
	c.leaveUnless(!c.in.Poll() && !c.shouldReenter(site) && !c.outgrown(c.codes[site.Owner]))
	return uint32(c.context.Budget)
}

// allocate returns nil if the interpreter must collect or throw.
func (c *Compiler) allocate(action lower.Action, class *mirror.Class, length int32) *mirror.Object {
	if action == lower.ActionNewArray {
		if length < 0 || !class.IsArray() {
			return nil
		}
		return c.in.Heap.TryAlloc(class, class.ArraySize(length))
	}
	if !class.IsInstantiable() || class == c.in.Linker.Known.Class {
		return nil
	}
	object := c.in.Heap.TryAlloc(class, uint64(class.InstanceSize))
	if object != nil && class.Flags&mirror.ClassFinalizable != 0 {
		c.in.Heap.RegisterFinalizer(object)
	}
	return object
}

var callDispatches = [...]mirror.Dispatch{
	lower.ActionCallVirtual: mirror.DispatchVirtual, lower.ActionCallInterface: mirror.DispatchInterface,
}

// bridge makes a call whose target compiled code did not find compiled.
func (c *Compiler) bridge(frame mem.Addr) {
	site := &c.sites.All[*c.word(frame)]
	c.call(frame, c.method(site.Index), callDispatches[site.Action])
}

// call runs a method on the Context's Args.
func (c *Compiler) call(frame mem.Addr, m *mirror.Method, dispatch mirror.Dispatch) {
	c.runs[len(c.runs)-1].top = frame
	switch dispatch {
	case mirror.DispatchVirtual:
		m = c.object(c.context.Args[0]).Class().Virtual(m.Index)
	case mirror.DispatchInterface:
		var err error
		if m, err = c.in.Linker.SelectInterface(c.object(c.context.Args[0]).Class(), m); err != nil {
			c.raise(err)
			return
		}
	}
	c.stats.Bridged++
	if m.IsNative() {
		c.countNativeCall(m)
	} else {
		m.Hotness -= bridgeWeight - 1
	}
	c.bridging = m
	c.in.CallFromCompiled(m)
	c.bridging = nil
}

// failure returns what a failed check throws.
func (c *Compiler) failure(action lower.Action, x, y uint32) error {
	switch action {
	case lower.ActionThrowBounds:
		return interp.IndexError(int32(x), int32(y))
	case lower.ActionThrowDivZero:
		return interp.ErrDivideByZero
	case lower.ActionThrowCast:
		return c.in.CastError(c.object(x).Class(), c.class(y))
	case lower.ActionThrowStore:
		return interp.StoreError(c.object(x).Class())
	}
	return interp.ErrNullPointer
}

// raise throws from a site that has kept no values to leave with. The interpreter has the classes
// of these exceptions at hand for that reason.
func (c *Compiler) raise(err error) {
	if !c.in.Raise(err) {
		panic("compiled code cannot throw " + err.Error())
	}
}

// stress says when to deoptimise. The period grows, so that every site gets its turn and a long
// program still ends.
func (c *Compiler) stress() uint32 {
	c.stressCount++
	if c.stressCount <= c.stressPeriod/8 {
		return 0
	}
	c.stressCount = 0
	c.stressPeriod++
	return 1
}
