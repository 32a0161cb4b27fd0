package android.util;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

public class Base64InputStream extends FilterInputStream {

    private static final int GROUP = 4;

    private final int flags;
    /** The digits that do not yet make a whole group, and any padding. */
    private final StringBuilder digits = new StringBuilder();
    private ByteArrayInputStream decoded = new ByteArrayInputStream(new byte[0]);
    private boolean isAtEnd;

    public Base64InputStream(InputStream in, int flags) {
        super(in);
        this.flags = flags;
    }

    /** Reports whether there are decoded bytes to read. */
    private boolean fill() throws IOException {
        while (decoded.available() == 0 && !isAtEnd) {
            byte[] text = new byte[2048];
            int count = in.read(text);
            isAtEnd = count < 0;
            for (int i = 0; i < count; i++) {
                if (Base64.isSignificant(text[i], flags)) digits.append((char) text[i]);
            }
            int padding = digits.indexOf("=");
            int unpadded = padding < 0 ? digits.length() : padding;
            int whole = isAtEnd || digits.length() > unpadded + GROUP ? digits.length() : unpadded - (unpadded % GROUP);
            try {
                decoded = new ByteArrayInputStream(Base64.decode(digits.substring(0, whole), flags));
            } catch (IllegalArgumentException e) {
                throw new Base64DataException(e.getMessage());
            }
            digits.delete(0, whole);
        }
        return decoded.available() > 0;
    }

    @Override
    public int read() throws IOException {
        return fill() ? decoded.read() : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        return fill() ? decoded.read(into, offset, length) : -1;
    }

    @Override
    public long skip(long count) throws IOException {
        return fill() ? decoded.skip(count) : 0;
    }

    @Override
    public int available() {
        return decoded.available();
    }

    @Override
    public boolean markSupported() {
        return false;
    }

    @Override
    public void mark(int limit) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void reset() {
        throw new UnsupportedOperationException();
    }
}
