package platform

import (
	"os/exec"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

// The natives take a large buffer in steps, which must not show.
func TestOneCallCompressesMegabytesAsZlibDoes(t *testing.T) {
	classes := testenv.JavacSource(t, `import java.util.*; import java.util.zip.*;
	public class Main { public static void main(String[] a) throws Exception {
		byte[] plain = new byte[3 << 20], packed = new byte[4 << 20], back = new byte[plain.length];
		for (int mask : new int[] {0, 15, 255}) for (int level : new int[] {1, 6}) {
			new Random(1).nextBytes(plain);
			for (int i = 0; i < plain.length; i++) plain[i] &= mask;
			Deflater deflater = new Deflater(level);
			deflater.setInput(plain);
			deflater.finish();
			int first = deflater.deflate(packed, 0, 1000);
			int size = first + deflater.deflate(packed, first, packed.length - first);
			Inflater inflater = new Inflater();
			inflater.setInput(packed, 0, size + 9);
			int hash = Arrays.hashCode(Arrays.copyOf(packed, size));
			System.out.print(first + " " + deflater.finished() + " " + hash + " " + inflater.inflate(back));
			System.out.println(" " + inflater.finished() + " " + inflater.getRemaining() + " "
				+ Arrays.equals(plain, back));
		}
	} }`)
	want := testenv.Must(exec.CommandContext(t.Context(), testenv.JDK(t).Tool("java"), "-cp", classes, "Main").Output())
	wantOutput(t, load(t, dextab.Options{}, classes), string(want))
}
