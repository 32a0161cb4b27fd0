package android.view;

import android.graphics.Rect;
import android.internal.Absent;

/** It can measure the screen, but has no windows. */
final class WindowManagerImpl implements WindowManager {

    private static final String WITH_PARAMS = "(Landroid/view/View;Landroid/view/ViewGroup$LayoutParams;)V";

    @Override
    public Display getDefaultDisplay() {
        return Display.main();
    }

    @Override
    public WindowMetrics getCurrentWindowMetrics() {
        return getMaximumWindowMetrics();
    }

    @Override
    public WindowMetrics getMaximumWindowMetrics() {
        Rect bounds = new Rect();
        Display.main().getRectSize(bounds);
        return new WindowMetrics(bounds, null);
    }

    @Override
    public boolean isCrossWindowBlurEnabled() {
        return false;
    }

    @Override
    public void addView(View view, ViewGroup.LayoutParams params) {
        throw Absent.method(ViewManager.class, "addView", WITH_PARAMS);
    }

    @Override
    public void updateViewLayout(View view, ViewGroup.LayoutParams params) {
        throw notAdded(view);
    }

    @Override
    public void removeView(View view) {
        throw notAdded(view);
    }

    @Override
    public void removeViewImmediate(View view) {
        throw notAdded(view);
    }

    private static IllegalArgumentException notAdded(View view) {
        return new IllegalArgumentException("View=" + view + " not attached to window manager");
    }
}
