package engines

import (
	"os/exec"
	"syscall"
)

// endWithParent keeps a test that crashes or times out from leaving its browser behind.
func endWithParent(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
