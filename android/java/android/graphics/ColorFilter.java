package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;

public class ColorFilter {

    public ColorFilter() {}

    void write(Buffer out) {
        out.put(Commands.FILTER_NONE);
    }
}
