package android.database;

public final class CharArrayBuffer {

    public char[] data;
    public int sizeCopied;

    public CharArrayBuffer(int size) {
        data = new char[size];
    }

    public CharArrayBuffer(char[] buffer) {
        data = buffer;
    }

    /** Null counts as no text. An array that has to be made has at least leastLength. */
    void set(String text, int leastLength) {
        sizeCopied = text == null ? 0 : text.length();
        if (text == null) return;
        if (data == null || data.length < sizeCopied) data = new char[Math.max(sizeCopied, leastLength)];
        text.getChars(0, sizeCopied, data, 0);
    }
}
