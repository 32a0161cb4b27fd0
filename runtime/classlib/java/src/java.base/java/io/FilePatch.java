package java.io;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.io.File")
final class FilePatch {

    @Shadow
    String path;
}
