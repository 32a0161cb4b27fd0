package emit

import (
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// maxLinearCases is how many keys are tried one by one, not by halving.
const maxLinearCases = 4

// IsDense reports whether a Switch is better served by a table than by comparisons.
func IsDense(n *hgraph.Node) bool {
	keys, _ := n.Cases()
	return len(keys) > maxLinearCases && int64(keys[len(keys)-1])-int64(keys[0]) < 4*int64(len(keys))
}

func (d *Driver) switchOn(in *lir.Instr) {
	value := in.Args[0].Loc.Reg()
	b := in.Node.Block
	keys, successors := in.Node.Cases()
	if !IsDense(in.Node) {
		d.search(value, b, keys, successors)
		return
	}
	table := d.NewLabel()
	d.tables = append(d.tables, Detour{Entry: table, in: in})
	d.m.JumpByTable(value, keys[0], keys[len(keys)-1], table, d.labelOf(b.Succs[0]))
}

func (d *Driver) search(value lir.Reg, b *hgraph.Block, keys, successors []int32) {
	for len(keys) > 0 {
		middle := 0
		upper := NoLabel
		if len(keys) > maxLinearCases {
			middle = len(keys) / 2
			upper = d.NewLabel()
		}
		d.m.BranchOnKey(value, keys[middle], d.labelOf(b.Succs[successors[middle]]), upper)
		if upper != NoLabel {
			d.search(value, b, keys[:middle], successors[:middle])
			d.Bind(upper)
		}
		keys = keys[middle+1:]
		successors = successors[middle+1:]
	}
	d.m.Jump(d.labelOf(b.Succs[0]))
}

func (d *Driver) emitTables() {
	for _, table := range d.tables {
		d.Bind(table.Entry)
		start := d.Here()
		keys, successors := table.in.Node.Cases()
		for key, i := keys[0], 0; i < len(keys); key++ {
			successor := int32(0)
			if keys[i] == key {
				successor = successors[i]
				i++
			}
			d.Distance(start, d.labelOf(table.in.Node.Block.Succs[successor]))
		}
	}
}
