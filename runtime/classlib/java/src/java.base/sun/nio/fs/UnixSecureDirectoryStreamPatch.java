package sun.nio.fs;

import java.nio.file.DirectoryStream;
import java.nio.file.Path;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("sun.nio.fs.UnixSecureDirectoryStream")
final class UnixSecureDirectoryStreamPatch {

    @Shadow
    private final UnixDirectoryStream ds;

    @Shadow
    private final int dfd;

    /** The JDK never closes a stream that a program forgets, which goes unnoticed where the limit on files is high. */
    @Replace
    UnixSecureDirectoryStreamPatch(UnixPath folder, long listing, int fd, DirectoryStream.Filter<? super Path> filter) {
        ds = new UnixDirectoryStream(folder, listing, filter);
        dfd = fd;
        UnixNativeDispatcherPatch.closeWhenUnreachable(ds, listing, fd);
    }
}
