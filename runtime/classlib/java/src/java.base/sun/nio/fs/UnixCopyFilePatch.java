package sun.nio.fs;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;

@Patch("sun.nio.fs.UnixCopyFile")
final class UnixCopyFilePatch {

    @Replace
    static void transfer(int to, int from, long cancelAddress) throws UnixException {
        byte[] buffer = new byte[16 << 10];
        for (
            int n;
            (n = UnixNativeDispatcherPatch.check(Posix.read(from, buffer, 0, buffer.length, Posix.CURRENT))) > 0;

        ) {
            UnixNativeDispatcherPatch.check(Posix.write(to, buffer, 0, n, Posix.CURRENT));
        }
    }
}
