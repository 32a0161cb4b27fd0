package android.graphics;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.function.IntBinaryOperator;

public final class Insets implements Parcelable {

    public static final Creator<Insets> CREATOR = new SimpleCreator<>(
        in -> of(in.readInt(), in.readInt(), in.readInt(), in.readInt()),
        Insets[]::new
    );
    public static final Insets NONE = new Insets(0, 0, 0, 0);

    public final int left;
    public final int top;
    public final int right;
    public final int bottom;

    private Insets(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    public static Insets of(int left, int top, int right, int bottom) {
        return (left | top | right | bottom) == 0 ? NONE : new Insets(left, top, right, bottom);
    }

    public static Insets of(Rect r) {
        return r == null ? NONE : of(r.left, r.top, r.right, r.bottom);
    }

    private Insets combine(Insets other, IntBinaryOperator how) {
        return of(
            how.applyAsInt(left, other.left),
            how.applyAsInt(top, other.top),
            how.applyAsInt(right, other.right),
            how.applyAsInt(bottom, other.bottom)
        );
    }

    public static Insets add(Insets a, Insets b) {
        return a.combine(b, Integer::sum);
    }

    public static Insets subtract(Insets a, Insets b) {
        return a.combine(b, (x, y) -> x - y);
    }

    public static Insets max(Insets a, Insets b) {
        return a.combine(b, Math::max);
    }

    public static Insets min(Insets a, Insets b) {
        return a.combine(b, Math::min);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Insets i && left == i.left && top == i.top && right == i.right && bottom == i.bottom;
    }

    @Override
    public int hashCode() {
        return 31 * (31 * (31 * left + top) + right) + bottom;
    }

    @Override
    public String toString() {
        return "Insets{left=" + left + ", top=" + top + ", right=" + right + ", bottom=" + bottom + "}";
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeInt(left);
        out.writeInt(top);
        out.writeInt(right);
        out.writeInt(bottom);
    }
}
