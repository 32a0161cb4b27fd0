package android.util;

public final class MutableChar {

    public char value;

    public MutableChar(char value) {
        this.value = value;
    }
}
