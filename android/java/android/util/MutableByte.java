package android.util;

public final class MutableByte {

    public byte value;

    public MutableByte(byte value) {
        this.value = value;
    }
}
