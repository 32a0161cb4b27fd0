package android.text.style;

import android.content.Context;
import android.graphics.Color;
import android.internal.SimpleCreator;
import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

public class SuggestionSpan extends CharacterStyle implements ParcelableSpan {

    public static final int FLAG_EASY_CORRECT = 0x1;
    public static final int FLAG_MISSPELLED = 0x2;
    public static final int FLAG_AUTO_CORRECTION = 0x4;
    public static final int SUGGESTIONS_MAX_SIZE = 5;
    public static final int FLAG_GRAMMAR_ERROR = 0x8;
    public static final Creator<SuggestionSpan> CREATOR = new SimpleCreator<>(
        SuggestionSpan::new,
        SuggestionSpan[]::new
    );
    private static final int BLUE = 0xff3367d6;
    private static final int GREY = 0x88888888;
    private static final float THICKNESS = 2;

    private final String[] suggestions;
    /** Empty if there is none. */
    private final String languageTag;
    private int flags;

    public SuggestionSpan(Context context, String[] suggestions, int flags) {
        this(context, null, suggestions, flags, null);
    }

    public SuggestionSpan(Locale locale, String[] suggestions, int flags) {
        this(null, locale, suggestions, flags, null);
    }

    public SuggestionSpan(Context context, Locale locale, String[] suggestions, int flags, Class<?> unused) {
        Locale chosen = locale != null || context == null ? locale : context.getResources().getConfiguration().locale;
        this.suggestions = Arrays.copyOf(suggestions, Math.min(suggestions.length, SUGGESTIONS_MAX_SIZE));
        this.flags = flags;
        languageTag = chosen == null ? "" : chosen.toLanguageTag();
    }

    public SuggestionSpan(Parcel in) {
        suggestions = in.createStringArray();
        languageTag = in.readString();
        flags = in.readInt();
    }

    public String[] getSuggestions() {
        return suggestions;
    }

    public String getLocale() {
        return Objects.toString(getLocaleObject(), "");
    }

    public Locale getLocaleObject() {
        return languageTag.isEmpty() ? null : Locale.forLanguageTag(languageTag);
    }

    public int getFlags() {
        return flags;
    }

    public void setFlags(int flags) {
        this.flags = flags;
    }

    public int getUnderlineColor() {
        if ((flags & FLAG_MISSPELLED) != 0) return Color.RED;
        if ((flags & (FLAG_GRAMMAR_ERROR | FLAG_AUTO_CORRECTION)) != 0) return BLUE;
        return (flags & FLAG_EASY_CORRECT) != 0 ? GREY : 0;
    }

    @Override
    public void updateDrawState(TextPaint paint) {
        if (getUnderlineColor() == 0) return;
        paint.underlineColor = getUnderlineColor();
        paint.underlineThickness = THICKNESS * paint.density;
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.SUGGESTION;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        out.writeStringArray(suggestions);
        out.writeString(languageTag);
        out.writeInt(flags);
    }
}
