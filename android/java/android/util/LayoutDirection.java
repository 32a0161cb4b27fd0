package android.util;

public final class LayoutDirection {

    public static final int LTR = 0;
    public static final int RTL = 1;
    public static final int INHERIT = 2;
    public static final int LOCALE = 3;

    private LayoutDirection() {}
}
