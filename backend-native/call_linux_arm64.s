#include "go_asm.h"
#include "funcdata.h"
#include "textflag.h"

// The stubs switch stacks, not this file, because Go cannot trace a function that writes RSP.

// func enter(b *backend, stub, function, stack uintptr, frame mem.Addr)
TEXT ·enter(SB), 0, $16-36
	NO_LOCAL_POINTERS
	MOVD  b+0(FP), R0
	MOVD  $·callGo(SB), R1
	MOVD  R1, (backend_control+24)(R0) // Control.CallGo
	MOVD  stub+8(FP), R0
	MOVD  function+16(FP), R1
	MOVD  stack+24(FP), R2
	MOVWU frame+32(FP), R3
	CALL  (R0)
	RET

// R0 is the backend, R2 the saved state, and R16 the number of the slow path.
TEXT ·callGo(SB), NOSPLIT, $56-0
	NO_LOCAL_POINTERS
	MOVD R0, 8(RSP)
	MOVD R2, 16(RSP)
	MOVW R16, 24(RSP)
	MOVD R2, 48(RSP)
	CALL ·serve(SB)
	MOVD 32(RSP), R0
	MOVD 40(RSP), R1
	MOVD 48(RSP), R2
	RET  resume<>(SB)

TEXT resume<>(SB), NOSPLIT|NOFRAME, $0-0
	JMP (R0)

// func flushInstructions(start, size uintptr)
// It steps by 16 bytes, the smallest cache line that the architecture allows.
TEXT ·flushInstructions(SB), NOSPLIT, $0-16
	MOVD start+0(FP), R0
	MOVD size+8(FP), R1
	ADD  R0, R1
	MOVD R0, R2

clean:
	DC  CVAU, R2
	ADD $16, R2
	CMP R1, R2
	BLO clean
	DSB $0xb

invalidate:
	WORD $0xd50b7520 // IC IVAU, R0
	ADD  $16, R0
	CMP  R1, R0
	BLO  invalidate
	DSB  $0xb
	ISB  $0xf
	RET
