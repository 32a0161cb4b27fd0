package dex

// The opcodes, named after their mnemonics.
const (
	OpNop                    Opcode = 0x00
	OpMove                   Opcode = 0x01
	OpMoveFrom16             Opcode = 0x02
	OpMove16                 Opcode = 0x03
	OpMoveWide               Opcode = 0x04
	OpMoveWideFrom16         Opcode = 0x05
	OpMoveWide16             Opcode = 0x06
	OpMoveObject             Opcode = 0x07
	OpMoveObjectFrom16       Opcode = 0x08
	OpMoveObject16           Opcode = 0x09
	OpMoveResult             Opcode = 0x0a
	OpMoveResultWide         Opcode = 0x0b
	OpMoveResultObject       Opcode = 0x0c
	OpMoveException          Opcode = 0x0d
	OpReturnVoid             Opcode = 0x0e
	OpReturn                 Opcode = 0x0f
	OpReturnWide             Opcode = 0x10
	OpReturnObject           Opcode = 0x11
	OpConst4                 Opcode = 0x12
	OpConst16                Opcode = 0x13
	OpConst                  Opcode = 0x14
	OpConstHigh16            Opcode = 0x15
	OpConstWide16            Opcode = 0x16
	OpConstWide32            Opcode = 0x17
	OpConstWide              Opcode = 0x18
	OpConstWideHigh16        Opcode = 0x19
	OpConstString            Opcode = 0x1a
	OpConstStringJumbo       Opcode = 0x1b
	OpConstClass             Opcode = 0x1c
	OpMonitorEnter           Opcode = 0x1d
	OpMonitorExit            Opcode = 0x1e
	OpCheckCast              Opcode = 0x1f
	OpInstanceOf             Opcode = 0x20
	OpArrayLength            Opcode = 0x21
	OpNewInstance            Opcode = 0x22
	OpNewArray               Opcode = 0x23
	OpFilledNewArray         Opcode = 0x24
	OpFilledNewArrayRange    Opcode = 0x25
	OpFillArrayData          Opcode = 0x26
	OpThrow                  Opcode = 0x27
	OpGoto                   Opcode = 0x28
	OpGoto16                 Opcode = 0x29
	OpGoto32                 Opcode = 0x2a
	OpPackedSwitch           Opcode = 0x2b
	OpSparseSwitch           Opcode = 0x2c
	OpCmplFloat              Opcode = 0x2d
	OpCmpgFloat              Opcode = 0x2e
	OpCmplDouble             Opcode = 0x2f
	OpCmpgDouble             Opcode = 0x30
	OpCmpLong                Opcode = 0x31
	OpIfEq                   Opcode = 0x32
	OpIfNe                   Opcode = 0x33
	OpIfLt                   Opcode = 0x34
	OpIfGe                   Opcode = 0x35
	OpIfGt                   Opcode = 0x36
	OpIfLe                   Opcode = 0x37
	OpIfEqz                  Opcode = 0x38
	OpIfNez                  Opcode = 0x39
	OpIfLtz                  Opcode = 0x3a
	OpIfGez                  Opcode = 0x3b
	OpIfGtz                  Opcode = 0x3c
	OpIfLez                  Opcode = 0x3d
	OpAget                   Opcode = 0x44
	OpAgetWide               Opcode = 0x45
	OpAgetObject             Opcode = 0x46
	OpAgetBoolean            Opcode = 0x47
	OpAgetByte               Opcode = 0x48
	OpAgetChar               Opcode = 0x49
	OpAgetShort              Opcode = 0x4a
	OpAput                   Opcode = 0x4b
	OpAputWide               Opcode = 0x4c
	OpAputObject             Opcode = 0x4d
	OpAputBoolean            Opcode = 0x4e
	OpAputByte               Opcode = 0x4f
	OpAputChar               Opcode = 0x50
	OpAputShort              Opcode = 0x51
	OpIget                   Opcode = 0x52
	OpIgetWide               Opcode = 0x53
	OpIgetObject             Opcode = 0x54
	OpIgetBoolean            Opcode = 0x55
	OpIgetByte               Opcode = 0x56
	OpIgetChar               Opcode = 0x57
	OpIgetShort              Opcode = 0x58
	OpIput                   Opcode = 0x59
	OpIputWide               Opcode = 0x5a
	OpIputObject             Opcode = 0x5b
	OpIputBoolean            Opcode = 0x5c
	OpIputByte               Opcode = 0x5d
	OpIputChar               Opcode = 0x5e
	OpIputShort              Opcode = 0x5f
	OpSget                   Opcode = 0x60
	OpSgetWide               Opcode = 0x61
	OpSgetObject             Opcode = 0x62
	OpSgetBoolean            Opcode = 0x63
	OpSgetByte               Opcode = 0x64
	OpSgetChar               Opcode = 0x65
	OpSgetShort              Opcode = 0x66
	OpSput                   Opcode = 0x67
	OpSputWide               Opcode = 0x68
	OpSputObject             Opcode = 0x69
	OpSputBoolean            Opcode = 0x6a
	OpSputByte               Opcode = 0x6b
	OpSputChar               Opcode = 0x6c
	OpSputShort              Opcode = 0x6d
	OpInvokeVirtual          Opcode = 0x6e
	OpInvokeSuper            Opcode = 0x6f
	OpInvokeDirect           Opcode = 0x70
	OpInvokeStatic           Opcode = 0x71
	OpInvokeInterface        Opcode = 0x72
	OpInvokeVirtualRange     Opcode = 0x74
	OpInvokeSuperRange       Opcode = 0x75
	OpInvokeDirectRange      Opcode = 0x76
	OpInvokeStaticRange      Opcode = 0x77
	OpInvokeInterfaceRange   Opcode = 0x78
	OpNegInt                 Opcode = 0x7b
	OpNotInt                 Opcode = 0x7c
	OpNegLong                Opcode = 0x7d
	OpNotLong                Opcode = 0x7e
	OpNegFloat               Opcode = 0x7f
	OpNegDouble              Opcode = 0x80
	OpIntToLong              Opcode = 0x81
	OpIntToFloat             Opcode = 0x82
	OpIntToDouble            Opcode = 0x83
	OpLongToInt              Opcode = 0x84
	OpLongToFloat            Opcode = 0x85
	OpLongToDouble           Opcode = 0x86
	OpFloatToInt             Opcode = 0x87
	OpFloatToLong            Opcode = 0x88
	OpFloatToDouble          Opcode = 0x89
	OpDoubleToInt            Opcode = 0x8a
	OpDoubleToLong           Opcode = 0x8b
	OpDoubleToFloat          Opcode = 0x8c
	OpIntToByte              Opcode = 0x8d
	OpIntToChar              Opcode = 0x8e
	OpIntToShort             Opcode = 0x8f
	OpAddInt                 Opcode = 0x90
	OpSubInt                 Opcode = 0x91
	OpMulInt                 Opcode = 0x92
	OpDivInt                 Opcode = 0x93
	OpRemInt                 Opcode = 0x94
	OpAndInt                 Opcode = 0x95
	OpOrInt                  Opcode = 0x96
	OpXorInt                 Opcode = 0x97
	OpShlInt                 Opcode = 0x98
	OpShrInt                 Opcode = 0x99
	OpUshrInt                Opcode = 0x9a
	OpAddLong                Opcode = 0x9b
	OpSubLong                Opcode = 0x9c
	OpMulLong                Opcode = 0x9d
	OpDivLong                Opcode = 0x9e
	OpRemLong                Opcode = 0x9f
	OpAndLong                Opcode = 0xa0
	OpOrLong                 Opcode = 0xa1
	OpXorLong                Opcode = 0xa2
	OpShlLong                Opcode = 0xa3
	OpShrLong                Opcode = 0xa4
	OpUshrLong               Opcode = 0xa5
	OpAddFloat               Opcode = 0xa6
	OpSubFloat               Opcode = 0xa7
	OpMulFloat               Opcode = 0xa8
	OpDivFloat               Opcode = 0xa9
	OpRemFloat               Opcode = 0xaa
	OpAddDouble              Opcode = 0xab
	OpSubDouble              Opcode = 0xac
	OpMulDouble              Opcode = 0xad
	OpDivDouble              Opcode = 0xae
	OpRemDouble              Opcode = 0xaf
	OpAddInt2Addr            Opcode = 0xb0
	OpSubInt2Addr            Opcode = 0xb1
	OpMulInt2Addr            Opcode = 0xb2
	OpDivInt2Addr            Opcode = 0xb3
	OpRemInt2Addr            Opcode = 0xb4
	OpAndInt2Addr            Opcode = 0xb5
	OpOrInt2Addr             Opcode = 0xb6
	OpXorInt2Addr            Opcode = 0xb7
	OpShlInt2Addr            Opcode = 0xb8
	OpShrInt2Addr            Opcode = 0xb9
	OpUshrInt2Addr           Opcode = 0xba
	OpAddLong2Addr           Opcode = 0xbb
	OpSubLong2Addr           Opcode = 0xbc
	OpMulLong2Addr           Opcode = 0xbd
	OpDivLong2Addr           Opcode = 0xbe
	OpRemLong2Addr           Opcode = 0xbf
	OpAndLong2Addr           Opcode = 0xc0
	OpOrLong2Addr            Opcode = 0xc1
	OpXorLong2Addr           Opcode = 0xc2
	OpShlLong2Addr           Opcode = 0xc3
	OpShrLong2Addr           Opcode = 0xc4
	OpUshrLong2Addr          Opcode = 0xc5
	OpAddFloat2Addr          Opcode = 0xc6
	OpSubFloat2Addr          Opcode = 0xc7
	OpMulFloat2Addr          Opcode = 0xc8
	OpDivFloat2Addr          Opcode = 0xc9
	OpRemFloat2Addr          Opcode = 0xca
	OpAddDouble2Addr         Opcode = 0xcb
	OpSubDouble2Addr         Opcode = 0xcc
	OpMulDouble2Addr         Opcode = 0xcd
	OpDivDouble2Addr         Opcode = 0xce
	OpRemDouble2Addr         Opcode = 0xcf
	OpAddIntLit16            Opcode = 0xd0
	OpRsubInt                Opcode = 0xd1
	OpMulIntLit16            Opcode = 0xd2
	OpDivIntLit16            Opcode = 0xd3
	OpRemIntLit16            Opcode = 0xd4
	OpAndIntLit16            Opcode = 0xd5
	OpOrIntLit16             Opcode = 0xd6
	OpXorIntLit16            Opcode = 0xd7
	OpAddIntLit8             Opcode = 0xd8
	OpRsubIntLit8            Opcode = 0xd9
	OpMulIntLit8             Opcode = 0xda
	OpDivIntLit8             Opcode = 0xdb
	OpRemIntLit8             Opcode = 0xdc
	OpAndIntLit8             Opcode = 0xdd
	OpOrIntLit8              Opcode = 0xde
	OpXorIntLit8             Opcode = 0xdf
	OpShlIntLit8             Opcode = 0xe0
	OpShrIntLit8             Opcode = 0xe1
	OpUshrIntLit8            Opcode = 0xe2
	OpInvokePolymorphic      Opcode = 0xfa
	OpInvokePolymorphicRange Opcode = 0xfb
	OpInvokeCustom           Opcode = 0xfc
	OpInvokeCustomRange      Opcode = 0xfd
	OpConstMethodHandle      Opcode = 0xfe
	OpConstMethodType        Opcode = 0xff
)

// opcodeTable is the one description of the instruction set. Unused opcodes have no name.
var opcodeTable = [256]OpInfo{
	OpNop:                    {"nop", Format10x, IndexNone, Continues, OperandNone, OperandNone, OperandNone},
	OpMove:                   {"move", Format12x, IndexNone, Continues | WritesA, OperandNarrow, OperandNarrow, OperandNone},
	OpMoveFrom16:             {"move/from16", Format22x, IndexNone, Continues | WritesA, OperandNarrow, OperandNarrow, OperandNone},
	OpMove16:                 {"move/16", Format32x, IndexNone, Continues | WritesA, OperandNarrow, OperandNarrow, OperandNone},
	OpMoveWide:               {"move-wide", Format12x, IndexNone, Continues | WritesA, OperandWide, OperandWide, OperandNone},
	OpMoveWideFrom16:         {"move-wide/from16", Format22x, IndexNone, Continues | WritesA, OperandWide, OperandWide, OperandNone},
	OpMoveWide16:             {"move-wide/16", Format32x, IndexNone, Continues | WritesA, OperandWide, OperandWide, OperandNone},
	OpMoveObject:             {"move-object", Format12x, IndexNone, Continues | WritesA, OperandRef, OperandRef, OperandNone},
	OpMoveObjectFrom16:       {"move-object/from16", Format22x, IndexNone, Continues | WritesA, OperandRef, OperandRef, OperandNone},
	OpMoveObject16:           {"move-object/16", Format32x, IndexNone, Continues | WritesA, OperandRef, OperandRef, OperandNone},
	OpMoveResult:             {"move-result", Format11x, IndexNone, Continues | WritesA, OperandNarrow, OperandNone, OperandNone},
	OpMoveResultWide:         {"move-result-wide", Format11x, IndexNone, Continues | WritesA, OperandWide, OperandNone, OperandNone},
	OpMoveResultObject:       {"move-result-object", Format11x, IndexNone, Continues | WritesA, OperandRef, OperandNone, OperandNone},
	OpMoveException:          {"move-exception", Format11x, IndexNone, Continues | WritesA, OperandRef, OperandNone, OperandNone},
	OpReturnVoid:             {"return-void", Format10x, IndexNone, Returns, OperandNone, OperandNone, OperandNone},
	OpReturn:                 {"return", Format11x, IndexNone, Returns | ReadsA, OperandNarrow, OperandNone, OperandNone},
	OpReturnWide:             {"return-wide", Format11x, IndexNone, Returns | ReadsA, OperandWide, OperandNone, OperandNone},
	OpReturnObject:           {"return-object", Format11x, IndexNone, Returns | ReadsA, OperandRef, OperandNone, OperandNone},
	OpConst4:                 {"const/4", Format11n, IndexNone, Continues | WritesA, OperandNarrow, OperandNone, OperandNone},
	OpConst16:                {"const/16", Format21s, IndexNone, Continues | WritesA, OperandNarrow, OperandNone, OperandNone},
	OpConst:                  {"const", Format31i, IndexNone, Continues | WritesA, OperandNarrow, OperandNone, OperandNone},
	OpConstHigh16:            {"const/high16", Format21h, IndexNone, Continues | WritesA, OperandNarrow, OperandNone, OperandNone},
	OpConstWide16:            {"const-wide/16", Format21s, IndexNone, Continues | WritesA, OperandWide, OperandNone, OperandNone},
	OpConstWide32:            {"const-wide/32", Format31i, IndexNone, Continues | WritesA, OperandWide, OperandNone, OperandNone},
	OpConstWide:              {"const-wide", Format51l, IndexNone, Continues | WritesA, OperandWide, OperandNone, OperandNone},
	OpConstWideHigh16:        {"const-wide/high16", Format21h, IndexNone, Continues | WritesA, OperandWide, OperandNone, OperandNone},
	OpConstString:            {"const-string", Format21c, IndexString, Continues | WritesA | Throws, OperandRef, OperandNone, OperandNone},
	OpConstStringJumbo:       {"const-string/jumbo", Format31c, IndexString, Continues | WritesA | Throws, OperandRef, OperandNone, OperandNone},
	OpConstClass:             {"const-class", Format21c, IndexType, Continues | WritesA | Throws, OperandRef, OperandNone, OperandNone},
	OpMonitorEnter:           {"monitor-enter", Format11x, IndexNone, Continues | ReadsA | Throws, OperandRef, OperandNone, OperandNone},
	OpMonitorExit:            {"monitor-exit", Format11x, IndexNone, Continues | ReadsA | Throws, OperandRef, OperandNone, OperandNone},
	OpCheckCast:              {"check-cast", Format21c, IndexType, Continues | ReadsA | Throws, OperandRef, OperandNone, OperandNone},
	OpInstanceOf:             {"instance-of", Format22c, IndexType, Continues | WritesA | Throws, OperandBoolean, OperandRef, OperandNone},
	OpArrayLength:            {"array-length", Format12x, IndexNone, Continues | WritesA | Throws, OperandInt, OperandRef, OperandNone},
	OpNewInstance:            {"new-instance", Format21c, IndexType, Continues | WritesA | Throws, OperandRef, OperandNone, OperandNone},
	OpNewArray:               {"new-array", Format22c, IndexType, Continues | WritesA | Throws, OperandRef, OperandInt, OperandNone},
	OpFilledNewArray:         {"filled-new-array", Format35c, IndexType, Continues | Throws | SetsResult, OperandNone, OperandNone, OperandNone},
	OpFilledNewArrayRange:    {"filled-new-array/range", Format3rc, IndexType, Continues | Throws | SetsResult, OperandNone, OperandNone, OperandNone},
	OpFillArrayData:          {"fill-array-data", Format31t, IndexNone, Continues | ReadsA | Throws, OperandRef, OperandNone, OperandNone},
	OpThrow:                  {"throw", Format11x, IndexNone, ReadsA | Throws, OperandRef, OperandNone, OperandNone},
	OpGoto:                   {"goto", Format10t, IndexNone, Branches, OperandNone, OperandNone, OperandNone},
	OpGoto16:                 {"goto/16", Format20t, IndexNone, Branches, OperandNone, OperandNone, OperandNone},
	OpGoto32:                 {"goto/32", Format30t, IndexNone, Branches, OperandNone, OperandNone, OperandNone},
	OpPackedSwitch:           {"packed-switch", Format31t, IndexNone, Continues | ReadsA | Switches, OperandInt, OperandNone, OperandNone},
	OpSparseSwitch:           {"sparse-switch", Format31t, IndexNone, Continues | ReadsA | Switches, OperandInt, OperandNone, OperandNone},
	OpCmplFloat:              {"cmpl-float", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandFloat, OperandFloat},
	OpCmpgFloat:              {"cmpg-float", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandFloat, OperandFloat},
	OpCmplDouble:             {"cmpl-double", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandDouble, OperandDouble},
	OpCmpgDouble:             {"cmpg-double", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandDouble, OperandDouble},
	OpCmpLong:                {"cmp-long", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandLong, OperandLong},
	OpIfEq:                   {"if-eq", Format22t, IndexNone, Continues | ReadsA | Branches, OperandIntOrRef, OperandIntOrRef, OperandNone},
	OpIfNe:                   {"if-ne", Format22t, IndexNone, Continues | ReadsA | Branches, OperandIntOrRef, OperandIntOrRef, OperandNone},
	OpIfLt:                   {"if-lt", Format22t, IndexNone, Continues | ReadsA | Branches, OperandInt, OperandInt, OperandNone},
	OpIfGe:                   {"if-ge", Format22t, IndexNone, Continues | ReadsA | Branches, OperandInt, OperandInt, OperandNone},
	OpIfGt:                   {"if-gt", Format22t, IndexNone, Continues | ReadsA | Branches, OperandInt, OperandInt, OperandNone},
	OpIfLe:                   {"if-le", Format22t, IndexNone, Continues | ReadsA | Branches, OperandInt, OperandInt, OperandNone},
	OpIfEqz:                  {"if-eqz", Format21t, IndexNone, Continues | ReadsA | Branches, OperandIntOrRef, OperandNone, OperandNone},
	OpIfNez:                  {"if-nez", Format21t, IndexNone, Continues | ReadsA | Branches, OperandIntOrRef, OperandNone, OperandNone},
	OpIfLtz:                  {"if-ltz", Format21t, IndexNone, Continues | ReadsA | Branches, OperandInt, OperandNone, OperandNone},
	OpIfGez:                  {"if-gez", Format21t, IndexNone, Continues | ReadsA | Branches, OperandInt, OperandNone, OperandNone},
	OpIfGtz:                  {"if-gtz", Format21t, IndexNone, Continues | ReadsA | Branches, OperandInt, OperandNone, OperandNone},
	OpIfLez:                  {"if-lez", Format21t, IndexNone, Continues | ReadsA | Branches, OperandInt, OperandNone, OperandNone},
	OpAget:                   {"aget", Format23x, IndexNone, Continues | WritesA | Throws, OperandNarrow, OperandRef, OperandInt},
	OpAgetWide:               {"aget-wide", Format23x, IndexNone, Continues | WritesA | Throws, OperandWide, OperandRef, OperandInt},
	OpAgetObject:             {"aget-object", Format23x, IndexNone, Continues | WritesA | Throws, OperandRef, OperandRef, OperandInt},
	OpAgetBoolean:            {"aget-boolean", Format23x, IndexNone, Continues | WritesA | Throws, OperandBoolean, OperandRef, OperandInt},
	OpAgetByte:               {"aget-byte", Format23x, IndexNone, Continues | WritesA | Throws, OperandByte, OperandRef, OperandInt},
	OpAgetChar:               {"aget-char", Format23x, IndexNone, Continues | WritesA | Throws, OperandChar, OperandRef, OperandInt},
	OpAgetShort:              {"aget-short", Format23x, IndexNone, Continues | WritesA | Throws, OperandShort, OperandRef, OperandInt},
	OpAput:                   {"aput", Format23x, IndexNone, Continues | ReadsA | Throws, OperandNarrow, OperandRef, OperandInt},
	OpAputWide:               {"aput-wide", Format23x, IndexNone, Continues | ReadsA | Throws, OperandWide, OperandRef, OperandInt},
	OpAputObject:             {"aput-object", Format23x, IndexNone, Continues | ReadsA | Throws, OperandRef, OperandRef, OperandInt},
	OpAputBoolean:            {"aput-boolean", Format23x, IndexNone, Continues | ReadsA | Throws, OperandBoolean, OperandRef, OperandInt},
	OpAputByte:               {"aput-byte", Format23x, IndexNone, Continues | ReadsA | Throws, OperandByte, OperandRef, OperandInt},
	OpAputChar:               {"aput-char", Format23x, IndexNone, Continues | ReadsA | Throws, OperandChar, OperandRef, OperandInt},
	OpAputShort:              {"aput-short", Format23x, IndexNone, Continues | ReadsA | Throws, OperandShort, OperandRef, OperandInt},
	OpIget:                   {"iget", Format22c, IndexField, Continues | WritesA | Throws, OperandNarrow, OperandRef, OperandNone},
	OpIgetWide:               {"iget-wide", Format22c, IndexField, Continues | WritesA | Throws, OperandWide, OperandRef, OperandNone},
	OpIgetObject:             {"iget-object", Format22c, IndexField, Continues | WritesA | Throws, OperandRef, OperandRef, OperandNone},
	OpIgetBoolean:            {"iget-boolean", Format22c, IndexField, Continues | WritesA | Throws, OperandBoolean, OperandRef, OperandNone},
	OpIgetByte:               {"iget-byte", Format22c, IndexField, Continues | WritesA | Throws, OperandByte, OperandRef, OperandNone},
	OpIgetChar:               {"iget-char", Format22c, IndexField, Continues | WritesA | Throws, OperandChar, OperandRef, OperandNone},
	OpIgetShort:              {"iget-short", Format22c, IndexField, Continues | WritesA | Throws, OperandShort, OperandRef, OperandNone},
	OpIput:                   {"iput", Format22c, IndexField, Continues | ReadsA | Throws, OperandNarrow, OperandRef, OperandNone},
	OpIputWide:               {"iput-wide", Format22c, IndexField, Continues | ReadsA | Throws, OperandWide, OperandRef, OperandNone},
	OpIputObject:             {"iput-object", Format22c, IndexField, Continues | ReadsA | Throws, OperandRef, OperandRef, OperandNone},
	OpIputBoolean:            {"iput-boolean", Format22c, IndexField, Continues | ReadsA | Throws, OperandBoolean, OperandRef, OperandNone},
	OpIputByte:               {"iput-byte", Format22c, IndexField, Continues | ReadsA | Throws, OperandByte, OperandRef, OperandNone},
	OpIputChar:               {"iput-char", Format22c, IndexField, Continues | ReadsA | Throws, OperandChar, OperandRef, OperandNone},
	OpIputShort:              {"iput-short", Format22c, IndexField, Continues | ReadsA | Throws, OperandShort, OperandRef, OperandNone},
	OpSget:                   {"sget", Format21c, IndexField, Continues | WritesA | Throws, OperandNarrow, OperandNone, OperandNone},
	OpSgetWide:               {"sget-wide", Format21c, IndexField, Continues | WritesA | Throws, OperandWide, OperandNone, OperandNone},
	OpSgetObject:             {"sget-object", Format21c, IndexField, Continues | WritesA | Throws, OperandRef, OperandNone, OperandNone},
	OpSgetBoolean:            {"sget-boolean", Format21c, IndexField, Continues | WritesA | Throws, OperandBoolean, OperandNone, OperandNone},
	OpSgetByte:               {"sget-byte", Format21c, IndexField, Continues | WritesA | Throws, OperandByte, OperandNone, OperandNone},
	OpSgetChar:               {"sget-char", Format21c, IndexField, Continues | WritesA | Throws, OperandChar, OperandNone, OperandNone},
	OpSgetShort:              {"sget-short", Format21c, IndexField, Continues | WritesA | Throws, OperandShort, OperandNone, OperandNone},
	OpSput:                   {"sput", Format21c, IndexField, Continues | ReadsA | Throws, OperandNarrow, OperandNone, OperandNone},
	OpSputWide:               {"sput-wide", Format21c, IndexField, Continues | ReadsA | Throws, OperandWide, OperandNone, OperandNone},
	OpSputObject:             {"sput-object", Format21c, IndexField, Continues | ReadsA | Throws, OperandRef, OperandNone, OperandNone},
	OpSputBoolean:            {"sput-boolean", Format21c, IndexField, Continues | ReadsA | Throws, OperandBoolean, OperandNone, OperandNone},
	OpSputByte:               {"sput-byte", Format21c, IndexField, Continues | ReadsA | Throws, OperandByte, OperandNone, OperandNone},
	OpSputChar:               {"sput-char", Format21c, IndexField, Continues | ReadsA | Throws, OperandChar, OperandNone, OperandNone},
	OpSputShort:              {"sput-short", Format21c, IndexField, Continues | ReadsA | Throws, OperandShort, OperandNone, OperandNone},
	OpInvokeVirtual:          {"invoke-virtual", Format35c, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokeSuper:            {"invoke-super", Format35c, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokeDirect:           {"invoke-direct", Format35c, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokeStatic:           {"invoke-static", Format35c, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokeInterface:        {"invoke-interface", Format35c, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokeVirtualRange:     {"invoke-virtual/range", Format3rc, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokeSuperRange:       {"invoke-super/range", Format3rc, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokeDirectRange:      {"invoke-direct/range", Format3rc, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokeStaticRange:      {"invoke-static/range", Format3rc, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokeInterfaceRange:   {"invoke-interface/range", Format3rc, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpNegInt:                 {"neg-int", Format12x, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpNotInt:                 {"not-int", Format12x, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpNegLong:                {"neg-long", Format12x, IndexNone, Continues | WritesA, OperandLong, OperandLong, OperandNone},
	OpNotLong:                {"not-long", Format12x, IndexNone, Continues | WritesA, OperandLong, OperandLong, OperandNone},
	OpNegFloat:               {"neg-float", Format12x, IndexNone, Continues | WritesA, OperandFloat, OperandFloat, OperandNone},
	OpNegDouble:              {"neg-double", Format12x, IndexNone, Continues | WritesA, OperandDouble, OperandDouble, OperandNone},
	OpIntToLong:              {"int-to-long", Format12x, IndexNone, Continues | WritesA, OperandLong, OperandInt, OperandNone},
	OpIntToFloat:             {"int-to-float", Format12x, IndexNone, Continues | WritesA, OperandFloat, OperandInt, OperandNone},
	OpIntToDouble:            {"int-to-double", Format12x, IndexNone, Continues | WritesA, OperandDouble, OperandInt, OperandNone},
	OpLongToInt:              {"long-to-int", Format12x, IndexNone, Continues | WritesA, OperandInt, OperandLong, OperandNone},
	OpLongToFloat:            {"long-to-float", Format12x, IndexNone, Continues | WritesA, OperandFloat, OperandLong, OperandNone},
	OpLongToDouble:           {"long-to-double", Format12x, IndexNone, Continues | WritesA, OperandDouble, OperandLong, OperandNone},
	OpFloatToInt:             {"float-to-int", Format12x, IndexNone, Continues | WritesA, OperandInt, OperandFloat, OperandNone},
	OpFloatToLong:            {"float-to-long", Format12x, IndexNone, Continues | WritesA, OperandLong, OperandFloat, OperandNone},
	OpFloatToDouble:          {"float-to-double", Format12x, IndexNone, Continues | WritesA, OperandDouble, OperandFloat, OperandNone},
	OpDoubleToInt:            {"double-to-int", Format12x, IndexNone, Continues | WritesA, OperandInt, OperandDouble, OperandNone},
	OpDoubleToLong:           {"double-to-long", Format12x, IndexNone, Continues | WritesA, OperandLong, OperandDouble, OperandNone},
	OpDoubleToFloat:          {"double-to-float", Format12x, IndexNone, Continues | WritesA, OperandFloat, OperandDouble, OperandNone},
	OpIntToByte:              {"int-to-byte", Format12x, IndexNone, Continues | WritesA, OperandByte, OperandInt, OperandNone},
	OpIntToChar:              {"int-to-char", Format12x, IndexNone, Continues | WritesA, OperandChar, OperandInt, OperandNone},
	OpIntToShort:             {"int-to-short", Format12x, IndexNone, Continues | WritesA, OperandShort, OperandInt, OperandNone},
	OpAddInt:                 {"add-int", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandInt},
	OpSubInt:                 {"sub-int", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandInt},
	OpMulInt:                 {"mul-int", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandInt},
	OpDivInt:                 {"div-int", Format23x, IndexNone, Continues | WritesA | Throws, OperandInt, OperandInt, OperandInt},
	OpRemInt:                 {"rem-int", Format23x, IndexNone, Continues | WritesA | Throws, OperandInt, OperandInt, OperandInt},
	OpAndInt:                 {"and-int", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandInt},
	OpOrInt:                  {"or-int", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandInt},
	OpXorInt:                 {"xor-int", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandInt},
	OpShlInt:                 {"shl-int", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandInt},
	OpShrInt:                 {"shr-int", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandInt},
	OpUshrInt:                {"ushr-int", Format23x, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandInt},
	OpAddLong:                {"add-long", Format23x, IndexNone, Continues | WritesA, OperandLong, OperandLong, OperandLong},
	OpSubLong:                {"sub-long", Format23x, IndexNone, Continues | WritesA, OperandLong, OperandLong, OperandLong},
	OpMulLong:                {"mul-long", Format23x, IndexNone, Continues | WritesA, OperandLong, OperandLong, OperandLong},
	OpDivLong:                {"div-long", Format23x, IndexNone, Continues | WritesA | Throws, OperandLong, OperandLong, OperandLong},
	OpRemLong:                {"rem-long", Format23x, IndexNone, Continues | WritesA | Throws, OperandLong, OperandLong, OperandLong},
	OpAndLong:                {"and-long", Format23x, IndexNone, Continues | WritesA, OperandLong, OperandLong, OperandLong},
	OpOrLong:                 {"or-long", Format23x, IndexNone, Continues | WritesA, OperandLong, OperandLong, OperandLong},
	OpXorLong:                {"xor-long", Format23x, IndexNone, Continues | WritesA, OperandLong, OperandLong, OperandLong},
	OpShlLong:                {"shl-long", Format23x, IndexNone, Continues | WritesA, OperandLong, OperandLong, OperandInt},
	OpShrLong:                {"shr-long", Format23x, IndexNone, Continues | WritesA, OperandLong, OperandLong, OperandInt},
	OpUshrLong:               {"ushr-long", Format23x, IndexNone, Continues | WritesA, OperandLong, OperandLong, OperandInt},
	OpAddFloat:               {"add-float", Format23x, IndexNone, Continues | WritesA, OperandFloat, OperandFloat, OperandFloat},
	OpSubFloat:               {"sub-float", Format23x, IndexNone, Continues | WritesA, OperandFloat, OperandFloat, OperandFloat},
	OpMulFloat:               {"mul-float", Format23x, IndexNone, Continues | WritesA, OperandFloat, OperandFloat, OperandFloat},
	OpDivFloat:               {"div-float", Format23x, IndexNone, Continues | WritesA, OperandFloat, OperandFloat, OperandFloat},
	OpRemFloat:               {"rem-float", Format23x, IndexNone, Continues | WritesA, OperandFloat, OperandFloat, OperandFloat},
	OpAddDouble:              {"add-double", Format23x, IndexNone, Continues | WritesA, OperandDouble, OperandDouble, OperandDouble},
	OpSubDouble:              {"sub-double", Format23x, IndexNone, Continues | WritesA, OperandDouble, OperandDouble, OperandDouble},
	OpMulDouble:              {"mul-double", Format23x, IndexNone, Continues | WritesA, OperandDouble, OperandDouble, OperandDouble},
	OpDivDouble:              {"div-double", Format23x, IndexNone, Continues | WritesA, OperandDouble, OperandDouble, OperandDouble},
	OpRemDouble:              {"rem-double", Format23x, IndexNone, Continues | WritesA, OperandDouble, OperandDouble, OperandDouble},
	OpAddInt2Addr:            {"add-int/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandInt, OperandInt, OperandNone},
	OpSubInt2Addr:            {"sub-int/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandInt, OperandInt, OperandNone},
	OpMulInt2Addr:            {"mul-int/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandInt, OperandInt, OperandNone},
	OpDivInt2Addr:            {"div-int/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA | Throws, OperandInt, OperandInt, OperandNone},
	OpRemInt2Addr:            {"rem-int/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA | Throws, OperandInt, OperandInt, OperandNone},
	OpAndInt2Addr:            {"and-int/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandInt, OperandInt, OperandNone},
	OpOrInt2Addr:             {"or-int/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandInt, OperandInt, OperandNone},
	OpXorInt2Addr:            {"xor-int/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandInt, OperandInt, OperandNone},
	OpShlInt2Addr:            {"shl-int/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandInt, OperandInt, OperandNone},
	OpShrInt2Addr:            {"shr-int/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandInt, OperandInt, OperandNone},
	OpUshrInt2Addr:           {"ushr-int/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandInt, OperandInt, OperandNone},
	OpAddLong2Addr:           {"add-long/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandLong, OperandLong, OperandNone},
	OpSubLong2Addr:           {"sub-long/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandLong, OperandLong, OperandNone},
	OpMulLong2Addr:           {"mul-long/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandLong, OperandLong, OperandNone},
	OpDivLong2Addr:           {"div-long/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA | Throws, OperandLong, OperandLong, OperandNone},
	OpRemLong2Addr:           {"rem-long/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA | Throws, OperandLong, OperandLong, OperandNone},
	OpAndLong2Addr:           {"and-long/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandLong, OperandLong, OperandNone},
	OpOrLong2Addr:            {"or-long/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandLong, OperandLong, OperandNone},
	OpXorLong2Addr:           {"xor-long/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandLong, OperandLong, OperandNone},
	OpShlLong2Addr:           {"shl-long/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandLong, OperandInt, OperandNone},
	OpShrLong2Addr:           {"shr-long/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandLong, OperandInt, OperandNone},
	OpUshrLong2Addr:          {"ushr-long/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandLong, OperandInt, OperandNone},
	OpAddFloat2Addr:          {"add-float/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandFloat, OperandFloat, OperandNone},
	OpSubFloat2Addr:          {"sub-float/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandFloat, OperandFloat, OperandNone},
	OpMulFloat2Addr:          {"mul-float/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandFloat, OperandFloat, OperandNone},
	OpDivFloat2Addr:          {"div-float/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandFloat, OperandFloat, OperandNone},
	OpRemFloat2Addr:          {"rem-float/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandFloat, OperandFloat, OperandNone},
	OpAddDouble2Addr:         {"add-double/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandDouble, OperandDouble, OperandNone},
	OpSubDouble2Addr:         {"sub-double/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandDouble, OperandDouble, OperandNone},
	OpMulDouble2Addr:         {"mul-double/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandDouble, OperandDouble, OperandNone},
	OpDivDouble2Addr:         {"div-double/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandDouble, OperandDouble, OperandNone},
	OpRemDouble2Addr:         {"rem-double/2addr", Format12x, IndexNone, Continues | WritesA | ReadsA, OperandDouble, OperandDouble, OperandNone},
	OpAddIntLit16:            {"add-int/lit16", Format22s, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpRsubInt:                {"rsub-int", Format22s, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpMulIntLit16:            {"mul-int/lit16", Format22s, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpDivIntLit16:            {"div-int/lit16", Format22s, IndexNone, Continues | WritesA | Throws, OperandInt, OperandInt, OperandNone},
	OpRemIntLit16:            {"rem-int/lit16", Format22s, IndexNone, Continues | WritesA | Throws, OperandInt, OperandInt, OperandNone},
	OpAndIntLit16:            {"and-int/lit16", Format22s, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpOrIntLit16:             {"or-int/lit16", Format22s, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpXorIntLit16:            {"xor-int/lit16", Format22s, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpAddIntLit8:             {"add-int/lit8", Format22b, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpRsubIntLit8:            {"rsub-int/lit8", Format22b, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpMulIntLit8:             {"mul-int/lit8", Format22b, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpDivIntLit8:             {"div-int/lit8", Format22b, IndexNone, Continues | WritesA | Throws, OperandInt, OperandInt, OperandNone},
	OpRemIntLit8:             {"rem-int/lit8", Format22b, IndexNone, Continues | WritesA | Throws, OperandInt, OperandInt, OperandNone},
	OpAndIntLit8:             {"and-int/lit8", Format22b, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpOrIntLit8:              {"or-int/lit8", Format22b, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpXorIntLit8:             {"xor-int/lit8", Format22b, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpShlIntLit8:             {"shl-int/lit8", Format22b, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpShrIntLit8:             {"shr-int/lit8", Format22b, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpUshrIntLit8:            {"ushr-int/lit8", Format22b, IndexNone, Continues | WritesA, OperandInt, OperandInt, OperandNone},
	OpInvokePolymorphic:      {"invoke-polymorphic", Format45cc, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokePolymorphicRange: {"invoke-polymorphic/range", Format4rcc, IndexMethod, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokeCustom:           {"invoke-custom", Format35c, IndexCallSite, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpInvokeCustomRange:      {"invoke-custom/range", Format3rc, IndexCallSite, Continues | Throws | Invokes | SetsResult, OperandNone, OperandNone, OperandNone},
	OpConstMethodHandle:      {"const-method-handle", Format21c, IndexMethodHandle, Continues | WritesA | Throws, OperandRef, OperandNone, OperandNone},
	OpConstMethodType:        {"const-method-type", Format21c, IndexProto, Continues | WritesA | Throws, OperandRef, OperandNone, OperandNone},
}
