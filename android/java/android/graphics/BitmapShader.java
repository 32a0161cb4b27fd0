package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;
import java.util.Objects;

public class BitmapShader extends Shader {

    public static final int FILTER_MODE_DEFAULT = 0;
    public static final int FILTER_MODE_LINEAR = 2;

    private final Bitmap bitmap;
    private final Rect part;
    private final TileMode across;
    private final TileMode down;
    private int filterMode;

    public BitmapShader(Bitmap bitmap, TileMode across, TileMode down) {
        this(bitmap, null, across, down);
    }

    BitmapShader(Bitmap bitmap, Rect part, TileMode across, TileMode down) {
        if (bitmap == null) throw new IllegalArgumentException("the bitmap is null");
        this.bitmap = bitmap;
        this.part = part == null ? bitmap.bounds() : part;
        this.across = Objects.requireNonNull(across);
        this.down = Objects.requireNonNull(down);
    }

    public int getFilterMode() {
        return filterMode;
    }

    public void setFilterMode(int mode) {
        filterMode = mode;
    }

    @Override
    void write(Buffer out, boolean interpolates) {
        begin(out, Commands.SHADER_IMAGE).put(out.copiesBitmaps ? bitmap.snapshot() : bitmap.image());
        out.put(part.left).put(part.top).put(part.right).put(part.bottom).put(across.ordinal()).put(down.ordinal());
        out.put(filterMode == FILTER_MODE_DEFAULT ? interpolates : filterMode == FILTER_MODE_LINEAR);
    }
}
