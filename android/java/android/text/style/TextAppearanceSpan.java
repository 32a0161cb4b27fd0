package android.text.style;

import android.content.Context;
import android.content.res.ColorStateList;
import android.content.res.TypedArray;
import android.graphics.Typeface;
import android.internal.Absent;
import android.internal.SpanKinds;
import android.os.LocaleList;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;
import android.text.TextUtils;
import java.util.function.IntFunction;

public class TextAppearanceSpan extends MetricAffectingSpan implements ParcelableSpan {

    private static final int UNSET = -1;
    /** By the value of the attribute "typeface". */
    private static final String[] FAMILIES = { null, "sans", "serif", "monospace" };

    private String family;
    private Typeface typeface;
    private int style;
    private int size;
    private int weight = UNSET;
    private ColorStateList color;
    private ColorStateList linkColor;
    private LocaleList locales;
    private int shadowColor;
    private float shadowDx;
    private float shadowDy;
    private float shadowRadius;
    private boolean isElegant;
    private float letterSpacing = Float.NaN;
    private String features;
    private String variations;

    public TextAppearanceSpan(String family, int style, int size, ColorStateList color, ColorStateList linkColor) {
        this.family = family;
        this.style = style;
        this.size = size;
        this.color = color;
        this.linkColor = linkColor;
    }

    public TextAppearanceSpan(Context context, int appearance) {
        this(context, appearance, UNSET);
    }

    /** The colour, if it is given, is an attribute of the theme. */
    public TextAppearanceSpan(Context context, int appearance, int colorAttribute) {
        IntFunction<TypedArray> read = attribute -> context.obtainStyledAttributes(appearance, new int[] { attribute });
        TypedArray font = read.apply(android.R.attr.fontFamily);
        boolean isResource =
            font.getResourceId(0, 0) != 0 &&
            context.getResources().getResourceTypeName(font.getResourceId(0, 0)).equals("font");
        if (isResource) throw Absent.method(TypedArray.class, "getFont", "(I)Landroid/graphics/Typeface;");
        family = font.hasValue(0) ? font.getString(0) : FAMILIES[read.apply(android.R.attr.typeface).getInt(0, 0) & 3];
        style = read.apply(android.R.attr.textStyle).getInt(0, 0);
        size = read.apply(android.R.attr.textSize).getDimensionPixelSize(0, UNSET);
        weight = read.apply(android.R.attr.textFontWeight).getInt(0, UNSET);
        color = read.apply(android.R.attr.textColor).getColorStateList(0);
        linkColor = read.apply(android.R.attr.textColorLink).getColorStateList(0);
        String tags = read.apply(android.R.attr.textLocale).getString(0);
        locales = TextUtils.isEmpty(tags) ? null : LocaleList.forLanguageTags(tags);
        shadowColor = read.apply(android.R.attr.shadowColor).getInt(0, 0);
        shadowDx = read.apply(android.R.attr.shadowDx).getFloat(0, 0);
        shadowDy = read.apply(android.R.attr.shadowDy).getFloat(0, 0);
        shadowRadius = read.apply(android.R.attr.shadowRadius).getFloat(0, 0);
        isElegant = read.apply(android.R.attr.elegantTextHeight).getBoolean(0, false);
        letterSpacing = read.apply(android.R.attr.letterSpacing).getFloat(0, Float.NaN);
        features = read.apply(android.R.attr.fontFeatureSettings).getString(0);
        variations = read.apply(android.R.attr.fontVariationSettings).getString(0);
        if (colorAttribute > 0) color = context
            .obtainStyledAttributes(new int[] { colorAttribute })
            .getColorStateList(0);
    }

    public TextAppearanceSpan(Parcel in) {
        this(in.readString(), in.readInt(), in.readInt(), in.readParcelable(null), in.readParcelable(null));
        weight = in.readInt();
        locales = in.readParcelable(null);
        shadowColor = in.readInt();
        shadowDx = in.readFloat();
        shadowDy = in.readFloat();
        shadowRadius = in.readFloat();
        isElegant = in.readBoolean();
        letterSpacing = in.readFloat();
        features = in.readString();
        variations = in.readString();
    }

    public String getFamily() {
        return family;
    }

    public Typeface getTypeface() {
        return typeface;
    }

    public int getTextStyle() {
        return style;
    }

    public int getTextSize() {
        return size;
    }

    public int getTextFontWeight() {
        return weight;
    }

    public ColorStateList getTextColor() {
        return color;
    }

    public ColorStateList getLinkTextColor() {
        return linkColor;
    }

    public LocaleList getTextLocales() {
        return locales;
    }

    public int getShadowColor() {
        return shadowColor;
    }

    public float getShadowDx() {
        return shadowDx;
    }

    public float getShadowDy() {
        return shadowDy;
    }

    public float getShadowRadius() {
        return shadowRadius;
    }

    public boolean isElegantTextHeight() {
        return isElegant;
    }

    public String getFontFeatureSettings() {
        return features;
    }

    public String getFontVariationSettings() {
        return variations;
    }

    @Override
    public void updateDrawState(TextPaint paint) {
        updateMeasureState(paint);
        if (color != null) paint.setColor(color.getColorForState(paint.drawableState, 0));
        if (linkColor != null) paint.linkColor = linkColor.getColorForState(paint.drawableState, 0);
        if (shadowColor != 0) paint.setShadowLayer(shadowRadius, shadowDx, shadowDy, shadowColor);
    }

    @Override
    public void updateMeasureState(TextPaint paint) {
        int wanted = Typefaces.styleOf(paint) | style;
        Typeface base =
            typeface != null ? typeface : family != null ? Typeface.create(family, wanted) : paint.getTypeface();
        if (typeface != null || family != null || style != 0) Typefaces.apply(paint, base, wanted);
        if (weight >= 0) paint.setTypeface(Typeface.create(base, weight, (wanted & Typeface.ITALIC) != 0));
        if (size > 0) paint.setTextSize(size);
        if (locales != null) paint.setTextLocales(locales);
        if (isElegant) paint.setElegantTextHeight(true);
        if (!Float.isNaN(letterSpacing)) paint.setLetterSpacing(letterSpacing);
        if (features != null) paint.setFontFeatureSettings(features);
        if (variations != null) paint.setFontVariationSettings(variations);
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.TEXT_APPEARANCE;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeString(family);
        out.writeInt(style);
        out.writeInt(size);
        out.writeParcelable(color, flags);
        out.writeParcelable(linkColor, flags);
        out.writeInt(weight);
        out.writeParcelable(locales, flags);
        out.writeInt(shadowColor);
        out.writeFloat(shadowDx);
        out.writeFloat(shadowDy);
        out.writeFloat(shadowRadius);
        out.writeBoolean(isElegant);
        out.writeFloat(letterSpacing);
        out.writeString(features);
        out.writeString(variations);
    }
}
