#include "go_asm.h"
#include "funcdata.h"
#include "textflag.h"

// The stubs switch stacks, not this file, because Go cannot trace a function that writes SP.
// Each call is matched by a return, so the processor keeps predicting returns.

// func enter(b *backend, stub, function, stack uintptr, frame mem.Addr)
TEXT ·enter(SB), 0, $8-36
	NO_LOCAL_POINTERS
	MOVQ b+0(FP), AX
	LEAQ ·callGo(SB), CX
	MOVQ CX, (backend_control+24)(AX) // Control.CallGo
	MOVQ stub+8(FP), AX
	MOVQ function+16(FP), BX
	MOVQ stack+24(FP), DX
	MOVL frame+32(FP), SI
	CALL AX
	RET

// AX is the backend, DX the saved state, and CX the number of the slow path.
TEXT ·callGo(SB), NOSPLIT, $48-0
	NO_LOCAL_POINTERS
	MOVQ AX, 0(SP)
	MOVQ DX, 8(SP)
	MOVL CX, 16(SP)
	MOVQ DX, 40(SP)
	CALL ·serve(SB)
	MOVQ 24(SP), AX
	MOVQ 32(SP), BX
	MOVQ 40(SP), DX
	RET  resume<>(SB)

TEXT resume<>(SB), NOSPLIT|NOFRAME, $0-0
	JMP AX
