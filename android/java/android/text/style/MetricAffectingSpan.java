package android.text.style;

import android.text.TextPaint;

public abstract class MetricAffectingSpan extends CharacterStyle implements UpdateLayout {

    public abstract void updateMeasureState(TextPaint paint);

    @Override
    public MetricAffectingSpan getUnderlying() {
        return this;
    }

    final MetricAffectingSpan wrapped() {
        MetricAffectingSpan style = this;
        return new MetricAffectingSpan() {
            @Override
            public void updateDrawState(TextPaint paint) {
                style.updateDrawState(paint);
            }

            @Override
            public void updateMeasureState(TextPaint paint) {
                style.updateMeasureState(paint);
            }

            @Override
            public MetricAffectingSpan getUnderlying() {
                return style.getUnderlying();
            }
        };
    }
}
