package layout

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
)

func TestJavaReadsTheSameLockWord(t *testing.T) {
	source := testenv.Text(t, "../../classlib/java/src/java.base/java/lang/SystemPatch.java")
	for name, value := range map[string]int{
		"LOCK_OFFSET":     LockOffset,
		"LOCK_STATE_BITS": LockStateBits,
		"LOCK_STATE_MASK": LockStateMask,
		"LOCK_HASHED":     LockHashed,
	} {
		if want := fmt.Sprintf(" %s = %d;", name, value); !strings.Contains(source, want) {
			t.Errorf("SystemPatch.java should have%s", want)
		}
	}
}
