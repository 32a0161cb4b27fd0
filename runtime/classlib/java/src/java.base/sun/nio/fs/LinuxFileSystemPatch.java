package sun.nio.fs;

import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.List;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;

@Patch("sun.nio.fs.LinuxFileSystem")
final class LinuxFileSystemPatch {

    @Replace
    public WatchService newWatchService() {
        throw new UnsupportedOperationException("dextab's file system cannot be watched");
    }

    @Replace
    List<UnixMountEntry> getMountEntries(String table) {
        List<UnixMountEntry> entries = new ArrayList<>();
        byte[][] path = new byte[1][];
        for (int readOnly; (readOnly = Posix.mount(entries.size(), path)) >= 0; ) {
            var entry = (UnixMountEntryPatch) (Object) new UnixMountEntry();
            entry.dir = path[0];
            entry.name = entry.fstype = Posix.encode(entries.isEmpty() ? "tmpfs" : "mount");
            entry.opts = Posix.encode(readOnly == 1 ? "ro,nouser_xattr" : "rw,nouser_xattr");
            entries.add((UnixMountEntry) (Object) entry);
        }
        return entries;
    }

    @Replace
    int directCopy(int to, int from, long cancelAddress) throws UnixException {
        byte[] buffer = new byte[16 << 10];
        while (true) {
            int count = UnixNativeDispatcherPatch.check(Posix.read(from, buffer, 0, buffer.length, Posix.CURRENT));
            if (count == 0) {
                return 0;
            }
            UnixNativeDispatcherPatch.check(Posix.write(to, buffer, 0, count, Posix.CURRENT));
        }
    }

    @Replace
    void bufferedCopy(int to, int from, long buffer, int size, long cancelAddress) throws UnixException {
        directCopy(to, from, cancelAddress);
    }
}
