package android.text.style;

import android.graphics.Paint;
import android.graphics.Typeface;

/** What the spans that choose a typeface share. */
final class Typefaces {

    private static final float FAKE_ITALIC_SKEW = -0.25f;

    private Typefaces() {}

    static int styleOf(Paint paint) {
        return paint.getTypeface() == null ? Typeface.NORMAL : paint.getTypeface().getStyle();
    }

    /** Sets a family in a style, and fakes whatever of the style the family lacks. */
    static void apply(Paint paint, Typeface family, int style) {
        paint.setTypeface(Typeface.create(family, style));
        int lacking = style & ~styleOf(paint);
        if ((lacking & Typeface.BOLD) != 0) paint.setFakeBoldText(true);
        if ((lacking & Typeface.ITALIC) != 0) paint.setTextSkewX(FAKE_ITALIC_SKEW);
    }
}
