package engine

import (
	"cmp"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/protocol"
)

func (j *job) classes() error {
	path, err := j.load()
	if err != nil {
		return err
	}
	for name, def := range definitions(path) {
		info := protocol.ClassInfo{Name: name, Methods: []string{}, Static: []bool{}, Fields: []string{}}
		for _, f := range def.file.ClassData(def.ClassDataOff).Fields() {
			if f.Access&dex.AccStatic != 0 {
				info.Fields = append(info.Fields, dex.ToUTF8(def.file.FieldRef(f.Index).String()))
			}
		}
		for _, m := range def.file.ClassData(def.ClassDataOff).Methods() {
			info.Methods = append(info.Methods, dex.ToUTF8(def.file.MethodRef(m.Index).String()))
			info.Static = append(info.Static, m.Access&dex.AccStatic != 0)
		}
		j.result.Classes = append(j.result.Classes, info)
	}
	slices.SortFunc(j.result.Classes, func(a, b protocol.ClassInfo) int { return cmp.Compare(a.Name, b.Name) })
	return nil
}
