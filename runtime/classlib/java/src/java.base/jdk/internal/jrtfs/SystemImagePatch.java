package jdk.internal.jrtfs;

import java.io.IOException;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("jdk.internal.jrtfs.SystemImage")
final class SystemImagePatch {

    @Replace
    static SystemImage open() throws IOException {
        return new StubImage();
    }
}
