package hgraph

// The operations that only lowering makes. A lowered graph holds these, Parameter, Constant, Phi,
// Goto, If, Switch, Return, and the arithmetic from Add to Select but for Compare and the Rem of
// floats. It has no environments. An address is an Int or a Ref, and the two mix freely.
//
// Package lower describes frames, sites, helpers and what it is to leave.
const (
	Load  Op = FirstLowOp + iota // (address): Kind, or a whole Vector, at address+Aux; Aux is not negative
	Store                        // (address, value), likewise
	Copy                         // (to, from, bytes); the ranges may overlap, and bytes may be zero
	Fill                         // (address, count, value): stores count values of Kind; count may be zero

	Frame    // the address of this function's quick frame: its caller's, less Function.FrameSize
	Call     // (entry, arguments): also passes Frame, as the callee's hidden first argument
	CallSelf // (arguments): a Call of the function that is being compiled

	// In the rest Aux is the site, and the slow path is taken if the Int test is not zero. They
	// branch inside one node so that the graph stays small and the slow path can go out of line.

	HelpIf        // (test, a, b, c): gives a, or on the slow path Helper(site, Frame, a, b, c)
	HelpOrLeaveIf // (test, a, b, c, values): a HelpIf that then leaves with the values if Pending is set
	ThrowIf       // (test, b, c): calls Helper(site, Frame, 0, b, c) and returns any value
	LeaveIf       // (test, values): leaves
	Leave         // (values): leaves, and ends its block
)

const touchesMemory = ReadsMemory | WritesMemory

var lowOps = [256]OpInfo{
	Load:  {"Load", 1, Removable | ReadsMemory},
	Store: {"Store", 2, WritesMemory},
	Copy:  {"Copy", 3, touchesMemory},
	Fill:  {"Fill", 3, WritesMemory},

	Frame:    {"Frame", 0, Pure},
	Call:     {"Call", Variadic, touchesMemory},
	CallSelf: {"CallSelf", Variadic, touchesMemory},

	HelpIf:        {"HelpIf", 4, touchesMemory},
	HelpOrLeaveIf: {"HelpOrLeaveIf", Variadic, touchesMemory},
	ThrowIf:       {"ThrowIf", 3, touchesMemory},
	LeaveIf:       {"LeaveIf", Variadic, touchesMemory},
	Leave:         {"Leave", Variadic, Terminator},
}
