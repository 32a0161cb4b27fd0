// Package interp runs dex on ShadowFrames, and is the way in and out of compiled code.
//
// The work is split in two. run is a loop that does the common case of each instruction and calls
// nothing. When an instruction has to do more, such as resolve a name, throw, block or collect, run
// stops before it, and step does that one instruction. What step cannot do itself comes back as a
// request (see package request), which serve deals with or passes on to the scheduler.
//
//	scheduler -> Run -> interpret -> run             the common case
//	                              -> step -> serve   everything else
//	                              -> enter           a new frame: native, compiled or interpreted
//
// These always hold:
//
//   - A Java call is not a Go call. The whole state of a thread is in its frames, so the interpreter
//     can stop before any instruction and go on later.
//   - An instruction that makes a request has had no effect yet, so it can run again afterwards.
//   - Only verified code runs, so nothing here checks the type of a vreg.
//   - Objects move only while no compiled code is on the stack. To collect, block or switch threads,
//     the thread first leaves: each level of compiled code writes itself out as ShadowFrames and returns.
//
// Many functions here return done. It says that the frame with which this level of the interpreter
// began has gone, so that the level must return: to compiled code, or to the scheduler.
package interp
