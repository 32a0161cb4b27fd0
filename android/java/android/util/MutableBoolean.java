package android.util;

public final class MutableBoolean {

    public boolean value;

    public MutableBoolean(boolean value) {
        this.value = value;
    }
}
