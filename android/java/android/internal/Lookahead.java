package android.internal;

import java.io.IOException;
import java.io.Reader;

/** Reads text for a parser, which can look a few characters ahead. It drops a byte order mark, and counts lines. */
public final class Lookahead {

    private final Reader source;
    private final char[] buffer = new char[1024];
    private int position;
    private int limit;
    private boolean hasStarted;
    private int line = 1;
    private int column = 1;

    public Lookahead(Reader source) {
        this.source = source;
    }

    /** Returns the next character, or -1 at the end. */
    public int peek() throws IOException {
        return peek(0);
    }

    public int peek(int distance) throws IOException {
        while (position + distance >= limit) {
            System.arraycopy(buffer, position, buffer, 0, limit - position);
            limit -= position;
            position = 0;
            int count = source.read(buffer, limit, buffer.length - limit);
            if (count < 0) return -1;
            limit += count;
            if (!hasStarted && buffer[0] == '\ufeff') position++;
            hasStarted = limit > 0 || hasStarted;
        }
        return buffer[position + distance];
    }

    public int read() throws IOException {
        int c = peek();
        if (c < 0) return c;
        position++;
        column++;
        if (c == '\n') {
            line++;
            column = 1;
        }
        return c;
    }

    public boolean startsWith(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            if (peek(i) != text.charAt(i)) return false;
        }
        return true;
    }

    /** Reads some text if it comes next. */
    public boolean accept(String text) throws IOException {
        if (!startsWith(text)) return false;
        for (int i = 0; i < text.length(); i++) read();
        return true;
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }

    public String place() {
        return "line " + line + " column " + column;
    }
}
