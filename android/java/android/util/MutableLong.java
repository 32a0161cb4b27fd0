package android.util;

public final class MutableLong {

    public long value;

    public MutableLong(long value) {
        this.value = value;
    }
}
