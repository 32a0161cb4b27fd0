package android.view.animation;

import android.graphics.Matrix;

/** What an animation does to a picture at one moment. */
public class Transformation {

    public static final int TYPE_BOTH = 3;

    protected Matrix mMatrix = new Matrix();
    protected float mAlpha = 1;
    protected int mTransformationType = TYPE_BOTH;

    public void clear() {
        mMatrix.reset();
        mAlpha = 1;
        mTransformationType = TYPE_BOTH;
    }

    public void set(Transformation other) {
        mMatrix.set(other.getMatrix());
        mAlpha = other.getAlpha();
        mTransformationType = other.getTransformationType();
    }

    public void compose(Transformation first) {
        mMatrix.preConcat(first.getMatrix());
        mAlpha *= first.getAlpha();
    }

    public Matrix getMatrix() {
        return mMatrix;
    }

    public float getAlpha() {
        return mAlpha;
    }

    public void setAlpha(float alpha) {
        mAlpha = alpha;
    }

    public int getTransformationType() {
        return mTransformationType;
    }

    public void setTransformationType(int type) {
        mTransformationType = type;
    }

    public String toShortString() {
        return "{alpha=" + mAlpha + " matrix=" + mMatrix.toShortString() + "}";
    }

    @Override
    public String toString() {
        return "Transformation" + toShortString();
    }
}
