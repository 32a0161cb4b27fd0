package android.text;

import android.graphics.Paint;

public class TextPaint extends Paint {

    public int baselineShift;
    public int bgColor;
    public float density = 1;
    public int[] drawableState;
    public int linkColor;
    public int underlineColor;
    public float underlineThickness;

    public TextPaint() {}

    public TextPaint(int flags) {
        super(flags);
    }

    public TextPaint(Paint from) {
        super(from);
    }

    public void set(TextPaint from) {
        super.set(from);
        baselineShift = from.baselineShift;
        bgColor = from.bgColor;
        density = from.density;
        drawableState = from.drawableState;
        linkColor = from.linkColor;
        underlineColor = from.underlineColor;
        underlineThickness = from.underlineThickness;
    }

    @Override
    public float getUnderlineThickness() {
        return underlineColor == 0 ? super.getUnderlineThickness() : underlineThickness;
    }
}
