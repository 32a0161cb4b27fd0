package launch

import (
	"cmp"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
)

func (j *job) classes() error {
	path, err := j.load()
	if err != nil {
		return err
	}
	for name, def := range definitions(path) {
		info := ClassInfo{Name: name, Methods: []string{}, Static: []bool{}}
		for _, m := range def.file.ClassData(def.ClassDataOff).Methods() {
			info.Methods = append(info.Methods, dex.ToUTF8(def.file.MethodRef(m.Index).String()))
			info.Static = append(info.Static, m.Access&dex.AccStatic != 0)
		}
		j.result.Classes = append(j.result.Classes, info)
	}
	slices.SortFunc(j.result.Classes, func(a, b ClassInfo) int { return cmp.Compare(a.Name, b.Name) })
	return nil
}

// portable converts inputs to the classes of a dex file that any Android runtime can load.
func portable(inputs []container.Input, compile func(*container.ClassPath) (map[string][]byte, error)) (
	classes []*model.Class, path *container.ClassPath, err error) {
	path, err = LoadWithSources(inputs, func(inputs ...container.Input) (path *container.ClassPath, err error) {
		classes, path, err = container.Portable(inputs...)
		return path, err
	}, compile)
	return classes, path, err
}

func (j *job) dex() error {
	classes, path, err := portable(j.inputs(), j.compile)
	if err != nil {
		return err
	}
	if err := j.accept(path); err != nil {
		return err
	}
	files, err := writer.WriteAll(classes)
	if err == nil && len(files) == 1 {
		j.result.OutputName = "classes.dex"
		j.result.Output = files[0]
		return nil
	}
	j.result.OutputName = "classes.zip"
	j.result.Output, err = container.Zip(classes, path.Resources)
	return err
}
