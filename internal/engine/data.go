package engine

import (
	"fmt"

	"github.com/dextab/dextab/android/appdata"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/classlib/vfs"
)

// addKeptData mounts an app's data, if the host keeps it by answering OpenData and SaveData.
func (j *job) addKeptData(files *natives.Files) error {
	if !j.Settings.KeepsData || j.Operation.Run == nil && j.Operation.Session == nil {
		return nil
	}
	stored, err := protocol.OpenData.Make(j.host, protocol.None{})
	if err != nil {
		return err
	}
	if files.Kept, err = vfs.NewKept(vfs.Batch(stored), j.host.Now, j.saveData); err != nil {
		return fmt.Errorf("the app's stored data is damaged: %w", err)
	}
	for _, area := range appdata.Areas {
		files.Mounts = append(files.Mounts, vfs.Mount{Path: area.Path, Backend: files.Kept.Within(area.Folder)})
	}
	return nil
}

// saveData fails as a disk would, so that the app hears of it.
func (j *job) saveData(batch vfs.Batch) error {
	problem, err := protocol.SaveData.Make(j.host, protocol.DataBatch(batch))
	if problem != "" {
		return fmt.Errorf("the app's data could not be saved: %s (%w)", problem, vfs.EIO)
	}
	return err
}
