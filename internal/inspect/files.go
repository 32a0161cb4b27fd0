package inspect

import (
	"errors"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/inspect/dexmap"
)

type dexFiles struct {
	// Download says that they are those of Download dex, and not those that run.
	Download bool      `json:"download"`
	Files    []dexFile `json:"files"`
}

type dexFile struct {
	Name     string           `json:"name"`
	Version  int              `json:"version"`
	Bytes    int              `json:"bytes"`
	Sections []dexmap.Section `json:"sections"`
	Lines    []dexmap.Line    `json:"lines"`
}

// chooseFiles returns the dex files to show. Unless it is told which, those are the ones that the
// user can hold in their hands: what they opened if that was dex, and otherwise the download.
func (s *session) chooseFiles(wanted *bool) (files []*dex.File, download bool, err error) {
	download = !s.IsAllDex()
	if wanted != nil {
		download = *wanted
	}
	if !download {
		return s.Path.Dex, false, nil
	}
	if s.downloaded == nil {
		s.downloaded, err = s.Portable()
	}
	return s.downloaded, true, err
}

func (s *session) files(wanted *bool) (dexFiles, error) {
	files, download, err := s.chooseFiles(wanted)
	out := dexFiles{download, []dexFile{}}
	for _, f := range files {
		m := s.mapOf(f)
		out.Files = append(out.Files, dexFile{f.Name, f.Version, len(f.Data()), m.Sections, m.Lines()})
	}
	return out, err
}

func (s *session) page(q *query) (*dexmap.Page, error) {
	files, _, err := s.chooseFiles(q.Download)
	if err != nil {
		return nil, err
	}
	if q.File < 0 || q.File >= len(files) {
		return nil, errors.New("there is no such file")
	}
	return s.mapOf(files[q.File]).Page(q.Section, q.Cursor)
}

func (s *session) mapOf(f *dex.File) *dexmap.Map {
	if s.maps[f] == nil {
		s.maps[f] = dexmap.New(f, s.Sources)
		s.maps[f].Lined = s.Lined
	}
	return s.maps[f]
}
