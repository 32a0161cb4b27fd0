//go:build !linux

package engines

import "os/exec"

func endWithParent(*exec.Cmd) {}
