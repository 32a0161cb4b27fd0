//go:build !plain

package engine

import (
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/tools/constants"
	"github.com/dextab/dextab/runtime/tools/xref"
)

// Analyst is what package analysis does for an engine. The files are the request's class path.
type Analyst interface {
	Info(h host.Host, files []*dex.File, app *res.App) (*protocol.AppInfo, error)
	Search(h host.Host, files []*dex.File, op *protocol.Search) ([]xref.Match, error)
	Sites(h host.Host, files []*dex.File, method string) ([]constants.Site, error)
	Tracer
}

func (j *job) analyse() error {
	if j.Analyst == nil {
		return errNoAnalyst
	}
	if j.Operation.Info != nil {
		j.Settings.Platform = protocol.PlatformAndroid
	}
	path, err := j.load()
	if err != nil {
		return err
	}
	switch op := j.Operation; {
	case op.Search != nil:
		j.result.Matches, err = j.Analyst.Search(j.host, path.Dex, op.Search)
	case op.Sites != nil:
		j.result.Sites, err = j.Analyst.Sites(j.host, path.Dex, op.Sites.Method)
	case j.installed(path).unreadable != nil:
		err = j.installed(path).unreadable
	case j.installed(path).app == nil:
		err = fmt.Errorf("%s: %w", j.Files[0].Name, res.ErrNoApp)
	default:
		j.result.Info, err = j.Analyst.Info(j.host, path.Dex, j.installed(path).app)
	}
	return err
}
