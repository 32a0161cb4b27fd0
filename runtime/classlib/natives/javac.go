package natives

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// Compiler feeds a VM that runs javac.MainClass. Set Next, through interp.StateOf, before it starts.
type Compiler struct {
	// Next may wait. It returns nil when there are no more jobs.
	Next func() (*javac.Job, error)

	job   *javac.Job
	fresh bool
}

func init() {
	Register("jdk/internal/dextab/Stubs", Methods{
		"moduleOf": OnString(0, func(c *interp.Call, name string) (mirror.Value, error) {
			found, _ := c.Library.FindPackage(name)
			return mirror.Ref(c.Linker.NewString(found.Module)), nil
		}),
	})
	Register("com/sun/tools/javac/dextab/Job", Methods{
		"next": nextJob,
		"sourceNames": onJob(func(c *interp.Call, j *javac.Job) (mirror.Value, error) {
			var names []string
			for _, source := range j.Sources {
				names = append(names, dex.FromUTF8(source.Name))
			}
			return NameArray(c, names), nil
		}),
		"enablesPreview": onJob(func(_ *interp.Call, j *javac.Job) (mirror.Value, error) {
			return mirror.Bool(j.EnablePreview), nil
		}),
		"source": onJob(func(c *interp.Call, j *javac.Job) (mirror.Value, error) {
			return mirror.Ref(c.Linker.NewStringUTF8(j.Sources[c.Int(0)].Text)), nil
		}),
		"list": onJob(func(c *interp.Call, j *javac.Job) (mirror.Value, error) {
			return NameArray(c, j.List(c.Linker.MUTF8(c.Ref(0)))), nil
		}),
		"read": onJob(func(c *interp.Call, j *javac.Job) (mirror.Value, error) {
			return copyToArray(c, 'B', j.Read(c.Linker.MUTF8(c.Ref(0))))
		}),
		"write": onJob(func(c *interp.Call, j *javac.Job) (mirror.Value, error) {
			j.AddClass(c.Linker.UTF8(c.Ref(0)), mirror.Elements[byte](c.Array(1)))
			return 0, nil
		}),
		"note": onJob(func(c *interp.Call, j *javac.Job) (mirror.Value, error) {
			j.Note(c.Linker.UTF8(c.Ref(0)), c.Bool(1))
			return 0, nil
		}),
		"error": onJob(func(c *interp.Call, j *javac.Job) (mirror.Value, error) {
			j.Reject(c.Linker.UTF8(c.Ref(0)), javac.Diagnostic{
				File: c.Linker.UTF8(c.Ref(1)), Line: int(c.Int(2)), Column: int(c.Int(3)),
				Message: c.Linker.UTF8(c.Ref(4)),
			})
			return 0, nil
		}),
		"finish": onJob(func(c *interp.Call, j *javac.Job) (mirror.Value, error) {
			j.Finish(c.Bool(0), c.Linker.UTF8(c.Ref(1)))
			return 0, nil
		}),
	})
}

func nextJob(c *interp.Call) (mirror.Value, error) {
	s := interp.StateOf[Compiler](c.Interpreter)
	if s.Next == nil || s.fresh {
		s.fresh = false
		return mirror.Bool(s.job != nil), nil
	}
	return 0, &request.Outside{Do: func() (err error) {
		s.job, err = s.Next()
		s.fresh = true
		return err
	}}
}

// onJob adapts a native that Java calls only after nextJob has found a job.
func onJob(native func(*interp.Call, *javac.Job) (mirror.Value, error)) interp.Native {
	return func(c *interp.Call) (mirror.Value, error) {
		return native(c, interp.StateOf[Compiler](c.Interpreter).job)
	}
}
