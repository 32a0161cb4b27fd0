package engines

import (
	"os"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/writer"
)

// Dex converts a folder of class files into one dex file, as `dextab dex` does.
func Dex(folder string) (File, error) {
	classes, _, err := container.Portable(container.Input{Name: folder, Folder: os.DirFS(folder)})
	if err != nil {
		return File{}, err
	}
	data, err := writer.Write(classes)
	return File{Name: "classes.dex", Data: data}, err
}
