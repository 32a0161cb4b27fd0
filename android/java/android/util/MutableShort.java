package android.util;

public final class MutableShort {

    public short value;

    public MutableShort(short value) {
        this.value = value;
    }
}
