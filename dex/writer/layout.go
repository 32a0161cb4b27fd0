package writer

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// layout turns one method's instructions into code units. Its slices are reused.
type layout struct {
	code  *model.Code
	insns []dex.Instruction // with the file's indices
	far   []bool            // a conditional branch that needs a goto/32 to reach its target
	pcs   []uint32          // of each position, the end included
	units []uint16
	outs  int
}

func (l *layout) run(p *pool, code *model.Code) {
	n := len(code.Insns)
	l.code = code
	l.insns = append(l.insns[:0], code.Insns...)
	l.outs = 0
	l.far = slices.Grow(l.far[:0], n)[:n]
	l.pcs = slices.Grow(l.pcs[:0], n+1)[:n+1]
	clear(l.far)
	for i := range l.insns {
		l.resolve(p, &l.insns[i])
	}
	for l.place(); l.widenBranches(); {
		l.place()
	}
	l.encode()
}

func (l *layout) resolve(p *pool, in *dex.Instruction) {
	info := in.Op.Info()
	if info.Index != dex.IndexNone {
		in.Index = p.indexOf(info.Index, &l.code.Refs[in.Index])
	}
	if info.Format.HasProto() {
		in.Proto = p.indexOf(dex.IndexProto, &l.code.Refs[in.Proto])
	}
	if in.Op == dex.OpConstString && in.Index > 0xffff {
		in.Op = dex.OpConstStringJumbo
	}
	if in.Op.Is(dex.Invokes) {
		l.outs = max(l.outs, int(in.ArgCount))
	}
}

func (l *layout) place() {
	pc := 0
	for i := range l.insns {
		size := l.insns[i].Units()
		if p := l.code.Payload(i); p != nil {
			pc += pc & 1 // a payload starts at an even pc
			size = payloadUnits(p)
		} else if l.far[i] {
			size += dex.OpGoto32.Units()
		}
		l.pcs[i] = uint32(pc)
		pc += size
	}
	l.pcs[len(l.insns)] = uint32(pc)
}

func payloadUnits(p *model.Payload) int {
	if p.Ident == dex.ArrayDataIdent {
		return 4 + (p.Width*len(p.Elements)+1)/2
	}
	return 2 + 2*len(p.Keys) + 2*len(p.Targets)
}

func (l *layout) distance(from int, to int32) int32 { return int32(l.pcs[to] - l.pcs[from]) }

// widenBranches reports whether any branch had to grow. Only goto/32 may jump to itself.
func (l *layout) widenBranches() (changed bool) {
	for i := range l.insns {
		in := &l.insns[i]
		if !in.Op.Is(dex.Branches) || in.Op == dex.OpGoto32 || l.far[i] {
			continue
		}
		d, unused := l.distance(i, in.Offset), 32-in.Op.Info().Format.OffsetBits()
		switch fits := d<<unused>>unused == d; {
		case in.Op.Is(dex.Continues):
			l.far[i] = !fits
			changed = changed || !fits
		case !fits || d == 0:
			in.Op++
			changed = true
		}
	}
	return changed
}

func (l *layout) encode() {
	l.units = l.units[:0]
	var owners map[int32]int // the switch that each payload's targets count from
	for i, in := range l.insns {
		if in.Op.Is(dex.Switches) {
			if owners == nil {
				owners = map[int32]int{}
			}
			owners[in.Offset] = i
		}
	}
	for i, in := range l.insns {
		if p := l.code.Payload(i); p != nil {
			l.encodePayload(p, owners[int32(i)])
			continue
		}
		if in.Op.Info().Format.OffsetBits() > 0 {
			in.Offset = l.distance(i, in.Offset)
		}
		if l.far[i] {
			// The tests come in pairs of opposites, the first of each even.
			skip := dex.Instruction{Op: in.Op ^ 1, A: in.A, B: in.B, Offset: int32(in.Units() + dex.OpGoto32.Units())}
			l.units = dex.Encode(l.units, &skip)
			in = dex.Instruction{Op: dex.OpGoto32, Offset: in.Offset - int32(skip.Units())}
		}
		l.units = dex.Encode(l.units, &in)
	}
}

func (l *layout) encodePayload(p *model.Payload, owner int) {
	if len(l.units)&1 != 0 {
		l.units = append(l.units, uint16(dex.OpNop))
	}
	if p.Ident == dex.ArrayDataIdent {
		l.units = dex.AppendArrayData(l.units, p.Width, p.Elements)
		return
	}
	targets := make([]int32, len(p.Targets))
	for i, t := range p.Targets {
		targets[i] = l.distance(owner, t)
	}
	l.units = dex.AppendSwitch(l.units, p.Ident == dex.PackedSwitchIdent, p.Keys, targets)
}
