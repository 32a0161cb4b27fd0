package android.text.style;

import android.graphics.Canvas;
import android.graphics.Paint;
import android.text.TextPaint;

public abstract class ReplacementSpan extends MetricAffectingSpan {

    private CharSequence description;

    public abstract int getSize(Paint paint, CharSequence text, int start, int end, Paint.FontMetricsInt metrics);

    public abstract void draw(
        Canvas canvas,
        CharSequence text,
        int start,
        int end,
        float x,
        int top,
        int baseline,
        int bottom,
        Paint paint
    );

    public CharSequence getContentDescription() {
        return description;
    }

    public void setContentDescription(CharSequence description) {
        this.description = description;
    }

    @Override
    public void updateMeasureState(TextPaint paint) {}

    @Override
    public void updateDrawState(TextPaint paint) {}
}
