package android.util;

public final class MutableFloat {

    public float value;

    public MutableFloat(float value) {
        this.value = value;
    }
}
