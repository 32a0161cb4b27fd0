package android.graphics;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;

public class PointF implements Parcelable {

    public static final Creator<PointF> CREATOR = new SimpleCreator<>(
        in -> new PointF(in.readFloat(), in.readFloat()),
        PointF[]::new
    );

    public float x;
    public float y;

    public PointF() {}

    public PointF(float x, float y) {
        this.x = x;
        this.y = y;
    }

    public PointF(Point p) {
        this(p.x, p.y);
    }

    public PointF(PointF p) {
        this(p.x, p.y);
    }

    public final void set(PointF p) {
        set(p.x, p.y);
    }

    public final float length() {
        return length(x, y);
    }

    public static float length(float x, float y) {
        return (float) Math.hypot(x, y);
    }

    public final void set(float x, float y) {
        this.x = x;
        this.y = y;
    }

    public final void negate() {
        set(-x, -y);
    }

    public final void offset(float dx, float dy) {
        set(x + dx, y + dy);
    }

    public final boolean equals(float x, float y) {
        return this.x == x && this.y == y;
    }

    @Override
    public boolean equals(Object other) {
        return (
            other instanceof PointF p &&
            p.getClass() == getClass() &&
            Float.compare(x, p.x) == 0 &&
            Float.compare(y, p.y) == 0
        );
    }

    @Override
    public int hashCode() {
        return 31 * Float.hashCode(x + 0f) + Float.hashCode(y + 0f);
    }

    @Override
    public String toString() {
        return "PointF(" + x + ", " + y + ")";
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeFloat(x);
        out.writeFloat(y);
    }

    public void readFromParcel(Parcel in) {
        set(in.readFloat(), in.readFloat());
    }
}
