package android.text.style;

import android.internal.SpanKinds;
import android.os.LocaleList;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;
import java.util.Locale;

public class LocaleSpan extends MetricAffectingSpan implements ParcelableSpan {

    private final LocaleList locales;

    public LocaleSpan(Locale locale) {
        this(locale == null ? LocaleList.getEmptyLocaleList() : new LocaleList(locale));
    }

    public LocaleSpan(LocaleList locales) {
        this.locales = locales;
    }

    public LocaleSpan(Parcel in) {
        this(LocaleList.CREATOR.createFromParcel(in));
    }

    public LocaleList getLocales() {
        return locales;
    }

    public Locale getLocale() {
        return locales.get(0);
    }

    @Override
    public void updateDrawState(TextPaint paint) {
        apply(paint);
    }

    @Override
    public void updateMeasureState(TextPaint paint) {
        apply(paint);
    }

    private void apply(TextPaint paint) {
        paint.setTextLocales(locales);
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.LOCALE;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        locales.writeToParcel(out, flags);
    }
}
