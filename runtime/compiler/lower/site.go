package lower

import (
	"encoding/binary"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/thread"
)

// Action is what compiled code wants at a site. The comments give the helper's arguments a, b and
// c, and what it returns. A helper that cannot do its job sets PendingUnwind, where the site can leave.
type Action uint8

// The actions.
const (
	// These call no helper.
	ActionThrow      Action = iota // the exception is already pending
	ActionDeoptimize               // for Site.Reason
	ActionCallStatic               // a call of method Site.Index, as are the next two
	ActionCallVirtual
	ActionCallInterface

	// ActionBridge makes the call whose site is in the frame, on Context.Args.
	ActionBridge
	// ActionCallUnresolved links and calls method index Site.Index, on Context.Args.
	ActionCallUnresolved

	ActionPoll         // (budget): the new budget; Site.Index may be PollInLoop or PollAtEntry
	ActionHot          // baseline code has counted down; Site.Index may be PollInLoop
	ActionNewInstance  // (Context.AllocTop as it was before any bump, class): the object
	ActionNewInBuffer  // likewise, but the object must end at Context.AllocTop
	ActionNewArray     // (likewise, class, length): the array
	ActionInitialize   // (_, class)
	ActionMonitorEnter // (_, object): its new lock word, as for the next
	ActionMonitorExit
	ActionResolveClass // the class at index Site.Index, and likewise for the next two
	ActionResolveConstant
	ActionResolveField

	// These cannot fail.
	ActionIsInstance    // (_, object, class): 1 or 0
	ActionCatches       // (_, exception): whether it is of type index Site.Index
	ActionFillArrayData // (_, array), from the payload at dex pc Site.Index
	ActionRemainder     // (): the % of the two doubles in Context.Args, into Context.Result
	ActionStress        // 1 now and then

	// These make an exception pending.
	ActionThrowNull
	ActionThrowBounds // (_, index, length)
	ActionThrowDivZero
	ActionThrowCast  // (_, object, class)
	ActionThrowStore // (_, value, array)
)

// The polls that the helper tells apart.
const (
	PollInLoop = iota + 1
	// PollAtEntry takes the answer CallAgain.
	PollAtEntry
)

// CallAgain tells a method that has just been entered to make the same call through the bridge,
// which can enter it on a new host stack.
const CallAgain = 1<<32 - 1

// The sites that belong to no function.
const (
	throwSite = iota
	bridgeSite
	remainderSite
	isInstanceSite
	stressSite
)

// Site is a place where compiled code calls out or can leave.
type Site struct {
	Action Action
	Reason h.Reason
	// counts says how many values of each type the site writes out, in the order of slotTypes.
	counts [len(slotTypes)]uint16
	_      [2]byte
	// Owner is the number that its function was given in Lower.
	Owner uint32
	Index uint32
	// Pos is the instruction, which is not where the interpreter resumes if a check was hoisted.
	Pos h.Pos
	// Frame is the innermost Java frame, in Sites.Frames, or NoFrame.
	Frame int32
	// state is where the description of its vregs starts.
	state uint32
}

// NoFrame ends a chain of frames.
const NoFrame = -1

// Frame is a method's place at a site, and the frame that it is inlined into.
type Frame struct {
	h.Pos
	Parent int32
}

// Sites holds the sites of all the compiled code of a VM, by number.
type Sites struct {
	All    []Site
	Frames []Frame
	// states describes, for each frame of a site from the innermost, each live vreg: its number
	// plus one and its value. A zero ends the frame. A value is a byte of source and type, and
	// then a slot's number within its type, a constant's bits, or an object.
	states []byte
}

// NewSites returns a table with only the sites that belong to no function.
func NewSites() *Sites {
	s := &Sites{}
	for _, action := range [...]Action{
		throwSite: ActionThrow, bridgeSite: ActionBridge, remainderSite: ActionRemainder,
		isInstanceSite: ActionIsInstance, stressSite: ActionStress,
	} {
		s.All = append(s.All, Site{Action: action, Frame: NoFrame})
	}
	return s
}

// slotTypes is the order in which a site writes its values, so that many sites write alike.
var slotTypes = [...]h.Type{h.Int, h.Long, h.Float, h.Double}

func slotGroup(t h.Type) int {
	if t == h.Ref {
		t = h.Int
	}
	return int(t - h.Int)
}

// The sources of a value.
const (
	fromSlot = iota << sourceShift
	fromConstant
	fromObject

	sourceShift = 3
	typeMask    = 1<<sourceShift - 1
)

// siteWriter describes the sites of one function.
type siteWriter struct {
	*Sites
	owner uint32
	// frameOf is, by environment, its index in Frames plus one.
	frameOf []int32
	slotOf  []slotMark

	// What was last described, which the next site often shares.
	env    *h.Env
	last   Site
	groups [len(slotTypes)][]*h.Node
	values []*h.Node
	serial uint32
	// widest is the most values that a site writes.
	widest int
	// deepest is the most bytes of ShadowFrames that a site leaves as.
	deepest uint32
}

type slotMark struct{ serial, slot uint32 }

func (w *siteWriter) reset(g *h.Graph, owner uint32) {
	w.owner = owner
	w.env = nil
	w.widest = 0
	w.deepest = 0
	w.frameOf = h.Table(w.frameOf, g.NumEnvs())
	w.slotOf = w.slotOf[:0]
}

// add makes a site for n. Its values are good until the next call.
func (w *siteWriter) add(action Action, n *h.Node, index uint32) (site int64, values []*h.Node) {
	s := Site{Frame: NoFrame}
	if n.Env != nil {
		w.describe(n.Env)
		s = w.last
		values = w.values
	}
	s.Action = action
	s.Reason = n.Reason
	s.Owner = w.owner
	s.Index = index
	s.Pos = n.Pos
	w.All = append(w.All, s)
	return int64(len(w.All) - 1), values
}

func (w *siteWriter) frame(e *h.Env) int32 {
	if e == nil {
		return NoFrame
	}
	if w.frameOf[e.ID] == 0 {
		parent := w.frame(e.Parent)
		w.Frames = append(w.Frames, Frame{e.Pos, parent})
		w.frameOf[e.ID] = int32(len(w.Frames))
	}
	return w.frameOf[e.ID] - 1
}

func (w *siteWriter) describe(env *h.Env) {
	if env == w.env {
		return
	}
	w.env = env
	w.last = Site{Frame: w.frame(env), state: uint32(len(w.states))}
	w.serial++
	shadowBytes := uint32(0)
	for e := env; e != nil; e = e.Parent {
		shadowBytes += thread.FrameSize(uint16(e.Size))
		for i, v := range e.Values {
			if v != nil {
				w.number(uint64(e.VRegs[i]) + 1)
				w.value(v.Actual())
			}
		}
		w.number(0)
	}
	w.values = w.values[:0]
	for i, group := range w.groups {
		w.values = append(w.values, group...)
		w.last.counts[i] = uint16(len(group))
		w.groups[i] = group[:0]
	}
	w.widest = max(w.widest, len(w.values))
	w.deepest = max(w.deepest, shadowBytes)
}

func (w *siteWriter) number(v uint64) { w.states = binary.AppendUvarint(w.states, v) }

func (w *siteWriter) value(v *h.Node) {
	switch v.Op {
	case h.Constant:
		w.states = append(w.states, fromConstant|byte(v.Type))
		w.number(uint64(v.Aux))
	case h.VirtualObject:
		w.states = append(w.states, fromObject|byte(h.Ref))
		w.number(uint64(v.Aux))
		w.number(uint64(v.Class))
		w.number(uint64(v.Ref))
		w.number(uint64(v.NumInputs()))
		for i, field := range v.Inputs() {
			w.number(uint64(v.Data[2*i]))
			w.number(uint64(v.Data[2*i+1]))
			w.value(field)
		}
	default:
		for int(v.ID) >= len(w.slotOf) {
			w.slotOf = append(w.slotOf, slotMark{})
		}
		mark := &w.slotOf[v.ID]
		group := &w.groups[slotGroup(v.Type)]
		if mark.serial != w.serial {
			*mark = slotMark{w.serial, uint32(len(*group))}
			*group = append(*group, v)
		}
		w.states = append(w.states, fromSlot|byte(v.Type))
		w.number(uint64(mark.slot))
	}
}
