package android.view;

import android.graphics.Rect;
import android.util.LayoutDirection;

/** Each axis has four bits of a gravity, which say whether it is pulled to either edge, and whether it is clipped. */
public class Gravity {

    public static final int AXIS_X_SHIFT = 0;
    public static final int NO_GRAVITY = 0;
    public static final int AXIS_SPECIFIED = 1;
    public static final int CENTER_HORIZONTAL = 1;
    public static final int AXIS_PULL_BEFORE = 2;
    public static final int LEFT = 3;
    public static final int AXIS_PULL_AFTER = 4;
    public static final int AXIS_Y_SHIFT = 4;
    public static final int RIGHT = 5;
    public static final int FILL_HORIZONTAL = 7;
    public static final int HORIZONTAL_GRAVITY_MASK = 0x7;
    public static final int AXIS_CLIP = 8;
    public static final int CLIP_HORIZONTAL = 8;
    public static final int CENTER_VERTICAL = 16;
    public static final int CENTER = 17;
    public static final int TOP = 48;
    public static final int BOTTOM = 80;
    public static final int FILL_VERTICAL = 112;
    public static final int VERTICAL_GRAVITY_MASK = 0x70;
    public static final int FILL = 119;
    public static final int CLIP_VERTICAL = 128;
    public static final int RELATIVE_LAYOUT_DIRECTION = 0x800000;
    public static final int START = 0x800003;
    public static final int END = 0x800005;
    public static final int RELATIVE_HORIZONTAL_GRAVITY_MASK = 0x800007;
    public static final int DISPLAY_CLIP_HORIZONTAL = 0x1000000;
    public static final int DISPLAY_CLIP_VERTICAL = 0x10000000;
    private static final int BOTH_WAYS = AXIS_PULL_BEFORE | AXIS_PULL_AFTER;

    private record Extent(int start, int end) {}

    public Gravity() {}

    public static boolean isVertical(int gravity) {
        return gravity > 0 && (gravity & VERTICAL_GRAVITY_MASK) != 0;
    }

    public static boolean isHorizontal(int gravity) {
        return gravity > 0 && (gravity & RELATIVE_HORIZONTAL_GRAVITY_MASK) != 0;
    }

    public static int getAbsoluteGravity(int gravity, int layoutDirection) {
        int relative = (gravity & START) == START ? START : (gravity & END) == END ? END : 0;
        int rest = gravity & ~RELATIVE_LAYOUT_DIRECTION & ~relative;
        if (relative == 0) return rest;
        return rest | ((relative == START) == (layoutDirection == LayoutDirection.RTL) ? RIGHT : LEFT);
    }

    public static void apply(int gravity, int width, int height, Rect container, Rect out) {
        apply(gravity, width, height, container, 0, 0, out);
    }

    public static void apply(int gravity, int width, int height, Rect container, Rect out, int layoutDirection) {
        apply(gravity, width, height, container, 0, 0, out, layoutDirection);
    }

    public static void apply(
        int gravity,
        int width,
        int height,
        Rect container,
        int dx,
        int dy,
        Rect out,
        int layoutDirection
    ) {
        apply(getAbsoluteGravity(gravity, layoutDirection), width, height, container, dx, dy, out);
    }

    public static void apply(int gravity, int width, int height, Rect container, int dx, int dy, Rect out) {
        Extent x = place(gravity >> AXIS_X_SHIFT, width, container.left, container.right, dx);
        Extent y = place(gravity >> AXIS_Y_SHIFT, height, container.top, container.bottom, dy);
        out.set(x.start, y.start, x.end, y.end);
    }

    private static Extent place(int bits, int size, int from, int to, int inset) {
        int pull = bits & BOTH_WAYS;
        if (pull == BOTH_WAYS) return new Extent(from + inset, to + inset);
        int start =
            pull == AXIS_PULL_BEFORE
                ? from + inset
                : pull == AXIS_PULL_AFTER
                  ? to - inset - size
                  : from + (to - from - size) / 2 + inset;
        if ((bits & AXIS_CLIP) == 0) return new Extent(start, start + size);
        return new Extent(
            pull == AXIS_PULL_BEFORE ? start : Math.max(start, from),
            pull == AXIS_PULL_AFTER ? start + size : Math.min(start + size, to)
        );
    }

    public static void applyDisplay(int gravity, Rect display, Rect object, int layoutDirection) {
        applyDisplay(getAbsoluteGravity(gravity, layoutDirection), display, object);
    }

    public static void applyDisplay(int gravity, Rect display, Rect object) {
        Extent x = bringIn(
            object.left,
            object.right,
            display.left,
            display.right,
            (gravity & DISPLAY_CLIP_HORIZONTAL) != 0
        );
        Extent y = bringIn(
            object.top,
            object.bottom,
            display.top,
            display.bottom,
            (gravity & DISPLAY_CLIP_VERTICAL) != 0
        );
        object.set(x.start, y.start, x.end, y.end);
    }

    /** Moves an extent into another, unless it is to be clipped, and cuts off what is still outside. */
    private static Extent bringIn(int start, int end, int from, int to, boolean clips) {
        int shift = clips ? 0 : start < from ? from - start : Math.min(to - end, 0);
        return new Extent(Math.max(start + shift, from), Math.min(end + shift, to));
    }
}
