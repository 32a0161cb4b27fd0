package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;

public class Shader {

    /** The ordinals are those of the commands. */
    public enum TileMode {
        CLAMP,
        REPEAT,
        MIRROR,
        DECAL
    }

    private final Matrix local = new Matrix();

    public Shader() {}

    public boolean getLocalMatrix(Matrix into) {
        if (local.isIdentity()) return false;
        into.set(local);
        return true;
    }

    public void setLocalMatrix(Matrix matrix) {
        local.set(matrix);
    }

    /** Interpolates says whether the paint filters bitmaps. */
    void write(Buffer out, boolean interpolates) {
        out.put(Commands.SHADER_NONE);
    }

    final Buffer begin(Buffer out, int kind) {
        return Canvas.putMatrix(out.put(kind), local);
    }
}
