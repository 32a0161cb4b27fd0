package android.view;

import android.graphics.Rect;
import android.internal.Absent;
import android.internal.app.Screen;

public final class WindowMetrics {

    private final Rect bounds;
    private final WindowInsets insets;

    public WindowMetrics(Rect bounds, WindowInsets insets) {
        this.bounds = bounds;
        this.insets = insets;
    }

    public Rect getBounds() {
        return bounds;
    }

    public float getDensity() {
        return Screen.metrics().density;
    }

    public WindowInsets getWindowInsets() {
        if (insets == null) throw Absent.method(
            WindowMetrics.class,
            "getWindowInsets",
            "()Landroid/view/WindowInsets;"
        );
        return insets;
    }
}
