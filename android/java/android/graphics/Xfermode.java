package android.graphics;

public class Xfermode {

    final BlendMode mode;

    public Xfermode() {
        this(BlendMode.SRC_OVER);
    }

    Xfermode(BlendMode mode) {
        this.mode = mode;
    }

    static BlendMode blendOf(PorterDuff.Mode mode) {
        if (mode == PorterDuff.Mode.ADD) return BlendMode.PLUS;
        return mode == PorterDuff.Mode.MULTIPLY ? BlendMode.MODULATE : BlendMode.valueOf(mode.name());
    }
}
