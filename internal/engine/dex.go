package engine

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/dump"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/protocol"
)

func (j *job) dex(op *protocol.Dex) error {
	classes, loaded, err := j.loadPortable()
	if err != nil {
		return err
	}
	if err := j.showWarnings(loaded); err != nil {
		return err
	}
	if op.Name == "" || strings.EqualFold(path.Ext(op.Name), ".dex") {
		j.result.FileName = cmp.Or(op.Name, "classes.dex")
		j.result.Data, err = writer.Write(classes)
		if !errors.Is(err, writer.ErrOverflow) {
			return err
		}
		if op.Name != "" {
			return fmt.Errorf("%s: %w; write a .zip instead", op.Name, err)
		}
	}
	j.result.FileName = cmp.Or(op.Name, "classes.zip")
	j.result.Data, err = container.Zip(classes, loaded.Resources)
	return err
}

func (j *job) dump(op *protocol.Dump) error {
	if inPage {
		return errNotInPage
	}
	loaded, err := j.load()
	if err != nil {
		return err
	}
	if op.Smali {
		return dump.SmaliFiles(loaded.Dex, func(name string, text []byte) error {
			return protocol.Written.Send(j.host, protocol.NamedData{Name: name, Data: text})
		})
	}
	for _, file := range loaded.Dex {
		if err := dump.File(stdout{j.host}, file); err != nil {
			return err
		}
	}
	return nil
}
