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
}
