package sun.nio.fs;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("sun.nio.fs.UnixMountEntry")
final class UnixMountEntryPatch {

    @Shadow
    byte[] name, dir, fstype, opts;
}
