package android.os;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Memory of a fixed size. There is no other process to share it with, and it is never purged. */
public class MemoryFile {

    private final int length;
    private volatile byte[] content;
    private boolean mayBePurged;

    public MemoryFile(String name, int length) throws IOException {
        if (length < 0) throw new IOException("A memory file cannot have the length " + length);
        this.length = length;
        content = new byte[length];
    }

    private byte[] content() throws IOException {
        byte[] bytes = content;
        if (bytes == null) throw new IOException("The memory file is closed");
        return bytes;
    }

    public void close() {
        content = null;
    }

    public int length() {
        return length;
    }

    public boolean isPurgingAllowed() {
        return mayBePurged;
    }

    public synchronized boolean allowPurging(boolean allows) throws IOException {
        boolean before = mayBePurged;
        mayBePurged = allows;
        return before;
    }

    public int readBytes(byte[] into, int position, int offset, int count) throws IOException {
        System.arraycopy(content(), position, into, offset, count);
        return count;
    }

    public void writeBytes(byte[] from, int offset, int position, int count) throws IOException {
        System.arraycopy(from, offset, content(), position, count);
    }

    public InputStream getInputStream() {
        return new Input();
    }

    public OutputStream getOutputStream() {
        return new Output();
    }

    private final class Input extends InputStream {

        private int position;
        private int mark;

        @Override
        public int available() {
            return length - position;
        }

        @Override
        public int read() throws IOException {
            return available() == 0 ? -1 : Byte.toUnsignedInt(content()[position++]);
        }

        @Override
        public int read(byte[] into, int offset, int count) throws IOException {
            if (count > 0 && available() == 0) return -1;
            int taken = readBytes(into, position, offset, Math.min(count, available()));
            position += taken;
            return taken;
        }

        @Override
        public boolean markSupported() {
            return true;
        }

        @Override
        public void mark(int limit) {
            mark = position;
        }

        @Override
        public void reset() {
            position = mark;
        }
    }

    private final class Output extends OutputStream {

        private int position;

        @Override
        public void write(int value) throws IOException {
            write(new byte[] { (byte) value });
        }

        @Override
        public void write(byte[] from, int offset, int count) throws IOException {
            writeBytes(from, offset, position, count);
            position += count;
        }
    }
}
