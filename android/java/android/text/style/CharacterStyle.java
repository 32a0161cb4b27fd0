package android.text.style;

import android.text.TextPaint;

public abstract class CharacterStyle {

    public abstract void updateDrawState(TextPaint paint);

    public CharacterStyle getUnderlying() {
        return this;
    }

    public static CharacterStyle wrap(CharacterStyle style) {
        if (style instanceof MetricAffectingSpan metric) return metric.wrapped();
        return new CharacterStyle() {
            @Override
            public void updateDrawState(TextPaint paint) {
                style.updateDrawState(paint);
            }

            @Override
            public CharacterStyle getUnderlying() {
                return style.getUnderlying();
            }
        };
    }
}
