//go:build !plain

package engine

import (
	"github.com/dextab/dextab/android/natives"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/core/interp"
)

// attachScreen lets a VM draw with its host's player.
func (j *job) attachScreen(in *interp.Interpreter) {
	interp.StateOf[natives.Screen](in).Play = func(buffer []byte) ([]byte, error) {
		return protocol.Draw.Make(j.host, buffer)
	}
}
