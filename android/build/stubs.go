package build

import (
	"archive/zip"
	"bytes"

	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/stub"
)

// stubJar returns a jar that declares the classes, for a compiler.
func stubJar(classes map[string]*classfile.Class) ([]byte, error) {
	var data bytes.Buffer
	jar := zip.NewWriter(&data)
	for name, class := range classes {
		file, err := jar.CreateHeader(&zip.FileHeader{Name: stub.InternalName(name) + ".class"})
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(stub.Write(class)); err != nil {
			return nil, err
		}
	}
	err := jar.Close()
	return data.Bytes(), err
}
