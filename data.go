package dextab

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/dextab/dextab/android/appdata"
	"github.com/dextab/dextab/internal/datafolder"
	"github.com/dextab/dextab/internal/protocol"
)

// mountsFor returns the user's mounts and, for an operation that runs the app, those of its data. No other run can
// have that data until release is called.
func (o *Options) mountsFor(ctx context.Context, op protocol.Operation) (_ []Mount, release func() error, err error) {
	if o.Data == "" || op.Run == nil && op.Session == nil {
		return o.Mounts, func() error { return nil }, nil
	}
	if release, err = datafolder.Open(ctx, o.Data); err != nil {
		return nil, nil, err
	}
	var mounts []Mount
	for _, area := range appdata.Areas {
		mounts = append(mounts, Mount{Host: filepath.Join(o.Data, area.Folder), Guest: area.Path})
	}
	return slices.Concat(mounts, o.Mounts), release, nil
}
