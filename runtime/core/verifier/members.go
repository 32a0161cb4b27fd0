package verifier

import (
	"errors"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/request"
)

// ownMembers has the access flags, by id, of what the class that is being verified declares.
type ownMembers struct {
	file            *dex.File
	class           string
	fields, methods map[uint32]uint32
}

func (v *Verifier) declared() *ownMembers {
	if v.own.file == v.file && v.own.class == v.class {
		return &v.own
	}
	v.own = ownMembers{v.file, v.class, map[uint32]uint32{}, map[uint32]uint32{}}
	def, _ := v.file.FindClassDef(v.class)
	data := v.file.ClassData(v.file.ClassDef(def).ClassDataOff)
	for _, field := range data.Fields() {
		v.own.fields[field.Index] = field.Access
	}
	for _, method := range data.Methods() {
		v.own.methods[method.Index] = method.Access
	}
	return &v.own
}

// useReceiver checks the object in register r, through which an instruction uses a member of a class.
// If that class is missing, the instruction fails anyway when it resolves the member.
func (v *Verifier) useReceiver(in *Instruction, held regType, r uint32, class string) error {
	result, err := v.judge(held, class)
	if err != nil || result != refused {
		return err
	}
	if v.isDexCode() && v.isInitialized(held) {
		if suits, err := v.suitsOwner(in, held); suits || err != nil {
			return err
		}
	}
	return v.mismatch(in, held, r, class)
}

// suitsOwner reports whether a receiver is of the class that declares the member. ART asks no more
// than that, whichever subclass the instruction names.
func (v *Verifier) suitsOwner(in *Instruction, held regType) (bool, error) {
	owner, err := v.linkage.Link(&in.Instruction)
	if failure, ok := errors.AsType[*request.Throw](err); ok {
		// No class is known to hold the receiver to, and the instruction will only throw.
		if isInvokeSuper(in.Op) || failure.Class == request.NoSuchFieldError {
			v.markUnlinkable(in.PC, failure)
			return true, nil
		}
		return false, nil
	}
	if owner == nil || err != nil {
		return false, err
	}
	if owner.IsInterface() && !isInvokeSuper(in.Op) {
		return false, nil // anything would pass for it
	}
	// Types are known by name, so the name must mean that very class here.
	if named, err := v.linkage.Class(owner.Desc()); named != owner || err != nil {
		return false, err
	}
	result, err := v.judge(held, owner.Desc())
	return result == accepted, err
}

// suits reports whether a field or element with a descriptor is what an access of this shape reads or writes.
func suits(descriptor string, operand dex.Operand) bool {
	var letters string
	switch operand {
	case dex.OperandNarrow:
		letters = "IF"
	case dex.OperandWide:
		letters = "JD"
	case dex.OperandRef:
		letters = "L["
	default:
		letters = "ZBCS"[operand-dex.OperandBoolean:][:1]
	}
	return strings.IndexByte(letters, descriptor[0]) >= 0
}

// fieldAccess checks an iget, iput, sget or sput, and returns the type that it writes.
func (v *Verifier) fieldAccess(in *Instruction, line []regType) (regType, error) {
	field := v.file.FieldRef(in.Index)
	if !suits(field.Type, in.Op.Info().A) {
		return 0, failf(in, "field %s is a %s", field.Name, dex.PrettyType(field.Type))
	}
	if in.Op < dex.OpSget {
		receiver := line[in.B]
		// A constructor may first use the fields that its own class declares.
		if receiver >= firstReference && v.ref(receiver).allocatedAt == receiverOfConstructor {
			if _, isOwn := v.declared().fields[in.Index]; isOwn {
				receiver = v.of(v.class)
			}
		}
		if err := v.useReceiver(in, receiver, in.B, field.Class); err != nil {
			return 0, err
		}
	}
	if in.Op.Is(dex.WritesA) {
		return v.of(field.Type), nil
	}
	return 0, v.use(in, line, in.A, field.Type)
}
