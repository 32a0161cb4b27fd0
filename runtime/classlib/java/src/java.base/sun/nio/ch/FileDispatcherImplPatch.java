package sun.nio.ch;

import java.io.FileDescriptor;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** Has no short cut from one file to another, so a channel copies through a buffer. */
@Patch("sun.nio.ch.FileDispatcherImpl")
final class FileDispatcherImplPatch {

    @Replace
    static void init0() {}

    @Replace
    static long transferTo0(FileDescriptor from, long position, long count, FileDescriptor to, boolean append) {
        return IOStatus.UNSUPPORTED;
    }

    @Replace
    static long transferFrom0(FileDescriptor from, FileDescriptor to, long position, long count, boolean append) {
        return IOStatus.UNSUPPORTED;
    }
}
