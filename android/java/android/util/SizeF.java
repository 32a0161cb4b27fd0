package android.util;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;

public final class SizeF implements Parcelable {

    public static final Creator<SizeF> CREATOR = new SimpleCreator<>(Parcel::readSizeF, SizeF[]::new);

    private final float width;
    private final float height;

    public SizeF(float width, float height) {
        if (!Float.isFinite(width) || !Float.isFinite(height)) throw new IllegalArgumentException(
            "A size must be finite"
        );
        this.width = width;
        this.height = height;
    }

    public static SizeF parseSizeF(String text) {
        String[] sides = Size.sidesOf(text);
        try {
            return new SizeF(Float.parseFloat(sides[0]), Float.parseFloat(sides[1]));
        } catch (IllegalArgumentException e) {
            throw new NumberFormatException("Invalid SizeF: \"" + text + "\"");
        }
    }

    public float getWidth() {
        return width;
    }

    public float getHeight() {
        return height;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SizeF size && width == size.width && height == size.height;
    }

    @Override
    public int hashCode() {
        return Float.hashCode(width) ^ Float.hashCode(height);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeFloat(width);
        out.writeFloat(height);
    }
}
