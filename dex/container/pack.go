package container

import (
	"archive/zip"
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
)

// signatureFile matches the parts of a jar's signature, which new contents would break.
var signatureFile = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^META-INF/[^/]+\.(SF|RSA|DSA|EC)$`)
})

// Zip returns an archive of classes.dex, classes2.dex and so on, with the
// resources that were not loaded as code. Of two with one name the first is kept, but lists
// of service providers are joined.
func Zip(classes []*model.Class, resources []Resource) ([]byte, error) {
	files, err := writer.WriteAll(classes)
	if err != nil {
		return nil, err
	}
	return ZipDex(files, resources)
}

// ZipDex is Zip for classes that are in dex files already.
func ZipDex(files [][]byte, resources []Resource) ([]byte, error) {
	var names []string
	contents := map[string][]byte{}
	for i, data := range files {
		name := "classes.dex"
		if i > 0 {
			name = fmt.Sprintf("classes%d.dex", i+1)
		}
		names = append(names, name)
		contents[name] = data
	}
	for _, r := range resources {
		earlier, taken := contents[r.Name]
		isCode := (r.loaded || kindOfName(r.Name) == kindClass) && !r.stray
		if isCode || signatureFile().MatchString(r.Name) || taken && !strings.HasPrefix(r.Name, "META-INF/services/") {
			continue
		}
		data, err := r.Read()
		if err != nil {
			return nil, fmt.Errorf("%s!%s: %w", r.Origin, r.Name, err)
		}
		if taken {
			contents[r.Name] = bytes.Join([][]byte{earlier, data}, []byte("\n"))
		} else {
			names = append(names, r.Name)
			contents[r.Name] = data
		}
	}
	return pack(names, contents)
}

func pack(names []string, contents map[string][]byte) ([]byte, error) {
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	earliest := time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC) // a fixed time keeps the output reproducible
	for _, name := range names {
		w, err := z.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: earliest})
		if err == nil {
			_, err = w.Write(contents[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := z.Close()
	return out.Bytes(), err
}
