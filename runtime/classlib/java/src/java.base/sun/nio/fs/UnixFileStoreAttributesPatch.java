package sun.nio.fs;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("sun.nio.fs.UnixFileStoreAttributes")
final class UnixFileStoreAttributesPatch {

    @Shadow
    long f_frsize, f_blocks, f_bfree, f_bavail;
}
