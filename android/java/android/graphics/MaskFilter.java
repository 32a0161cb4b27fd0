package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;

public class MaskFilter {

    void write(Buffer out) {
        out.put(Commands.BLUR_NONE);
    }
}
