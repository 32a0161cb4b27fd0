package android.text;

import android.graphics.Paint;
import android.internal.app.Fields;

public class TextPaint extends Paint {

    public int bgColor;
    public int baselineShift;
    public int linkColor;
    public int[] drawableState;
    public float density = 1;
    public int underlineColor;
    public float underlineThickness;

    public TextPaint() {}

    public TextPaint(int flags) {
        super(flags);
    }

    public TextPaint(Paint other) {
        super(other);
    }

    public void set(TextPaint other) {
        super.set(other);
        Fields.copy(TextPaint.class, other, this);
    }
}
