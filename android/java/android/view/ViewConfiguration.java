package android.view;

import android.content.Context;
import android.util.DisplayMetrics;

/** The times and distances that tell gestures apart. Times are in milliseconds, and what is not scaled is in dp. */
public class ViewConfiguration {

    private static final int BYTES_PER_PIXEL = 4;
    private static final int WHEEL_STEP = 64;

    private final DisplayMetrics metrics;

    public ViewConfiguration() {
        metrics = new DisplayMetrics();
        metrics.density = 1;
    }

    private ViewConfiguration(Context context) {
        metrics = context.getResources().getDisplayMetrics();
    }

    public static ViewConfiguration get(Context context) {
        return new ViewConfiguration(context);
    }

    private int pixels(int dp) {
        return Math.round(dp * metrics.density);
    }

    public static int getDoubleTapTimeout() {
        return 300;
    }

    public static int getJumpTapTimeout() {
        return 500;
    }

    public static int getKeyRepeatDelay() {
        return 50;
    }

    public static int getKeyRepeatTimeout() {
        return 400;
    }

    public static int getLongPressTimeout() {
        return 400;
    }

    public static int getMultiPressTimeout() {
        return 300;
    }

    public static int getPressedStateDuration() {
        return 64;
    }

    public static int getScrollBarFadeDuration() {
        return 250;
    }

    public static int getScrollDefaultDelay() {
        return 300;
    }

    public static int getTapTimeout() {
        return 100;
    }

    public static long getDefaultActionModeHideDuration() {
        return 2000;
    }

    public static long getGlobalActionKeyTimeout() {
        return 500;
    }

    public static long getZoomControlsTimeout() {
        return 3000;
    }

    public static float getScrollFriction() {
        return 0.015f;
    }

    public static float getAmbiguousGestureMultiplier() {
        return 2;
    }

    public float getScaledAmbiguousGestureMultiplier() {
        return getAmbiguousGestureMultiplier();
    }

    public static int getEdgeSlop() {
        return 12;
    }

    public int getScaledEdgeSlop() {
        return pixels(getEdgeSlop());
    }

    public static int getFadingEdgeLength() {
        return 12;
    }

    public int getScaledFadingEdgeLength() {
        return pixels(getFadingEdgeLength());
    }

    public static int getMaximumFlingVelocity() {
        return 8000;
    }

    public int getScaledMaximumFlingVelocity() {
        return pixels(getMaximumFlingVelocity());
    }

    public static int getMinimumFlingVelocity() {
        return 50;
    }

    public int getScaledMinimumFlingVelocity() {
        return pixels(getMinimumFlingVelocity());
    }

    public static int getScrollBarSize() {
        return 4;
    }

    public int getScaledScrollBarSize() {
        return pixels(getScrollBarSize());
    }

    public static int getTouchSlop() {
        return 8;
    }

    public int getScaledTouchSlop() {
        return pixels(getTouchSlop());
    }

    public static int getWindowTouchSlop() {
        return 16;
    }

    public int getScaledWindowTouchSlop() {
        return pixels(getWindowTouchSlop());
    }

    public int getScaledDoubleTapSlop() {
        return pixels(100);
    }

    public int getScaledHoverSlop() {
        return pixels(getTouchSlop() / 2);
    }

    public int getScaledPagingTouchSlop() {
        return pixels(2 * getTouchSlop());
    }

    public int getScaledOverflingDistance() {
        return pixels(6);
    }

    public int getScaledOverscrollDistance() {
        return pixels(0);
    }

    public float getScaledHorizontalScrollFactor() {
        return pixels(WHEEL_STEP);
    }

    public float getScaledVerticalScrollFactor() {
        return pixels(WHEEL_STEP);
    }

    public static int getMaximumDrawingCacheSize() {
        return 480 * 800 * BYTES_PER_PIXEL;
    }

    public int getScaledMaximumDrawingCacheSize() {
        return Math.max(getMaximumDrawingCacheSize(), metrics.widthPixels * metrics.heightPixels * BYTES_PER_PIXEL);
    }

    public boolean hasPermanentMenuKey() {
        return false;
    }

    public boolean shouldShowMenuShortcutsWhenKeyboardPresent() {
        return false;
    }
}
