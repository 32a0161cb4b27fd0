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

    /** Null counts as no text. */
    void set(String text) {
        sizeCopied = text == null ? 0 : text.length();
        if (text == null) return;
        if (data == null || data.length < sizeCopied) data = new char[sizeCopied];
        text.getChars(0, sizeCopied, data, 0);
    }
}
