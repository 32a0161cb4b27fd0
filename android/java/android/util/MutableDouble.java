package android.util;

public final class MutableDouble {

    public double value;

    public MutableDouble(double value) {
        this.value = value;
    }
}
