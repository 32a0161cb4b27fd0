package java.io;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("java.io.FileOutputStream")
final class FileOutputStreamPatch {

    @Shadow
    private FileDescriptorPatch fd;

    @Replace
    private void open0(String name, boolean append) throws FileNotFoundException {
        fd.open(name, Posix.O_WRONLY | Posix.O_CREAT | (append ? Posix.O_APPEND : Posix.O_TRUNC));
    }

    @Replace
    private void write(int value, boolean append) throws IOException {
        fd.write(new byte[] { (byte) value }, 0, 1);
    }

    @Replace
    private void writeBytes(byte[] buffer, int offset, int length, boolean append) throws IOException {
        fd.write(buffer, offset, length);
    }
}
