package android.util;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

public class Base64OutputStream extends FilterOutputStream {

    /** So many bytes make a line, and so can be encoded by themselves. */
    private static final int LINE_BYTES = 57;

    private final int flags;
    private final byte[] pending = new byte[LINE_BYTES];
    private int pendingCount;

    public Base64OutputStream(OutputStream out, int flags) {
        super(out);
        this.flags = flags;
    }

    @Override
    public void write(int b) throws IOException {
        pending[pendingCount++] = (byte) b;
        if (pendingCount == LINE_BYTES) writePending();
    }

    private void writePending() throws IOException {
        out.write(Base64.encode(pending, 0, pendingCount, flags));
        pendingCount = 0;
    }

    @Override
    public void close() throws IOException {
        try {
            if (pendingCount > 0) writePending();
        } finally {
            if ((flags & Base64.NO_CLOSE) == 0) {
                out.close();
            } else {
                out.flush();
            }
        }
    }
}
