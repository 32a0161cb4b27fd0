package android.graphics;

import android.internal.Absent;
import android.internal.app.Fields;
import android.os.LocaleList;
import java.util.Locale;

/** The settings of a paint. What measures text needs a font, and is absent. */
public class Paint {

    public static final int CURSOR_AFTER = 0;
    public static final int END_HYPHEN_EDIT_NO_EDIT = 0;
    public static final int HINTING_OFF = 0;
    public static final int START_HYPHEN_EDIT_NO_EDIT = 0;
    public static final int ANTI_ALIAS_FLAG = 0x1;
    public static final int CURSOR_AT_OR_AFTER = 1;
    public static final int END_HYPHEN_EDIT_REPLACE_WITH_HYPHEN = 1;
    public static final int HINTING_ON = 1;
    public static final int START_HYPHEN_EDIT_INSERT_HYPHEN = 1;
    public static final int CURSOR_BEFORE = 2;
    public static final int END_HYPHEN_EDIT_INSERT_HYPHEN = 2;
    public static final int FILTER_BITMAP_FLAG = 0x2;
    public static final int START_HYPHEN_EDIT_INSERT_ZWJ = 2;
    public static final int CURSOR_AT_OR_BEFORE = 3;
    public static final int END_HYPHEN_EDIT_INSERT_ARMENIAN_HYPHEN = 3;
    public static final int CURSOR_AT = 4;
    public static final int DITHER_FLAG = 0x4;
    public static final int END_HYPHEN_EDIT_INSERT_MAQAF = 4;
    public static final int END_HYPHEN_EDIT_INSERT_UCAS_HYPHEN = 5;
    public static final int END_HYPHEN_EDIT_INSERT_ZWJ_AND_HYPHEN = 6;
    public static final int UNDERLINE_TEXT_FLAG = 0x8;
    public static final int STRIKE_THRU_TEXT_FLAG = 0x10;
    public static final int FAKE_BOLD_TEXT_FLAG = 0x20;
    public static final int LINEAR_TEXT_FLAG = 0x40;
    public static final int SUBPIXEL_TEXT_FLAG = 0x80;
    public static final int DEV_KERN_TEXT_FLAG = 0x100;
    public static final int EMBEDDED_BITMAP_TEXT_FLAG = 0x400;

    public enum Style {
        FILL,
        STROKE,
        FILL_AND_STROKE
    }

    public enum Cap {
        BUTT,
        ROUND,
        SQUARE
    }

    public enum Join {
        MITER,
        ROUND,
        BEVEL
    }

    public enum Align {
        LEFT,
        CENTER,
        RIGHT
    }

    public static class FontMetrics {

        public float top;
        public float ascent;
        public float descent;
        public float bottom;
        public float leading;

        public FontMetrics() {}
    }

    public static class FontMetricsInt {

        public int top;
        public int ascent;
        public int descent;
        public int bottom;
        public int leading;

        public FontMetricsInt() {}
    }

    private int flags;
    private int color = Color.BLACK;
    private Style style = Style.FILL;
    private float strokeWidth;
    private float strokeMiter = 4;
    private Cap strokeCap = Cap.BUTT;
    private Join strokeJoin = Join.MITER;
    private Align textAlign = Align.LEFT;
    private float textSize = 12;
    private float textScaleX = 1;
    private float textSkewX;
    private float letterSpacing;
    private float wordSpacing;
    private LocaleList textLocales = LocaleList.getDefault();
    private Typeface typeface;
    private MaskFilter maskFilter;
    private boolean hasElegantHeight;
    private String fontFeatures;

    public Paint() {
        this(ANTI_ALIAS_FLAG);
    }

    public Paint(int flags) {
        this.flags = flags | FILTER_BITMAP_FLAG | EMBEDDED_BITMAP_TEXT_FLAG | DEV_KERN_TEXT_FLAG;
    }

    public Paint(Paint other) {
        Fields.copy(Paint.class, other, this);
    }

    public void set(Paint other) {
        Fields.copy(Paint.class, other, this);
    }

    public void reset() {
        set(new Paint());
    }

    public int getFlags() {
        return flags;
    }

    public void setFlags(int flags) {
        this.flags = flags;
    }

    public int getColor() {
        return color;
    }

    public void setColor(int color) {
        this.color = color;
    }

    public Style getStyle() {
        return style;
    }

    public void setStyle(Style style) {
        this.style = style;
    }

    public float getStrokeWidth() {
        return strokeWidth;
    }

    public void setStrokeWidth(float strokeWidth) {
        this.strokeWidth = strokeWidth;
    }

    public float getStrokeMiter() {
        return strokeMiter;
    }

    public void setStrokeMiter(float strokeMiter) {
        this.strokeMiter = strokeMiter;
    }

    public Cap getStrokeCap() {
        return strokeCap;
    }

    public void setStrokeCap(Cap strokeCap) {
        this.strokeCap = strokeCap;
    }

    public Join getStrokeJoin() {
        return strokeJoin;
    }

    public void setStrokeJoin(Join strokeJoin) {
        this.strokeJoin = strokeJoin;
    }

    public Align getTextAlign() {
        return textAlign;
    }

    public void setTextAlign(Align textAlign) {
        this.textAlign = textAlign;
    }

    public float getTextSize() {
        return textSize;
    }

    public void setTextSize(float textSize) {
        this.textSize = textSize;
    }

    public float getTextScaleX() {
        return textScaleX;
    }

    public void setTextScaleX(float textScaleX) {
        this.textScaleX = textScaleX;
    }

    public float getTextSkewX() {
        return textSkewX;
    }

    public void setTextSkewX(float textSkewX) {
        this.textSkewX = textSkewX;
    }

    public float getLetterSpacing() {
        return letterSpacing;
    }

    public void setLetterSpacing(float letterSpacing) {
        this.letterSpacing = letterSpacing;
    }

    public float getWordSpacing() {
        return wordSpacing;
    }

    public void setWordSpacing(float wordSpacing) {
        this.wordSpacing = wordSpacing;
    }

    public LocaleList getTextLocales() {
        return textLocales;
    }

    public void setTextLocales(LocaleList textLocales) {
        this.textLocales = textLocales;
    }

    public Typeface getTypeface() {
        return typeface;
    }

    public MaskFilter getMaskFilter() {
        return maskFilter;
    }

    public Typeface setTypeface(Typeface typeface) {
        this.typeface = typeface;
        return typeface;
    }

    public MaskFilter setMaskFilter(MaskFilter filter) {
        maskFilter = filter;
        return filter;
    }

    public Locale getTextLocale() {
        return textLocales.get(0);
    }

    public void setTextLocale(Locale locale) {
        textLocales = new LocaleList(locale);
    }

    public int getAlpha() {
        return Color.alpha(color);
    }

    public void setAlpha(int alpha) {
        setARGB(alpha, Color.red(color), Color.green(color), Color.blue(color));
    }

    public void setARGB(int alpha, int red, int green, int blue) {
        setColor(Color.argb(alpha, red, green, blue));
    }

    public boolean isElegantTextHeight() {
        return hasElegantHeight;
    }

    public void setElegantTextHeight(boolean isElegant) {
        hasElegantHeight = isElegant;
    }

    public String getFontFeatureSettings() {
        return fontFeatures;
    }

    public void setFontFeatureSettings(String settings) {
        fontFeatures = settings;
    }

    // These are absent. They are declared so that the framework can name them.

    public float measureText(String text) {
        throw Absent.method(Paint.class, "measureText", "(Ljava/lang/String;)F");
    }

    public float ascent() {
        throw Absent.method(Paint.class, "ascent", "()F");
    }

    public FontMetricsInt getFontMetricsInt() {
        throw Absent.method(Paint.class, "getFontMetricsInt", "()Landroid/graphics/Paint$FontMetricsInt;");
    }

    public int getTextRunCursor(CharSequence text, int start, int end, boolean isRtl, int offset, int option) {
        throw Absent.method(Paint.class, "getTextRunCursor", "(Ljava/lang/CharSequence;IIZII)I");
    }

    public void setShadowLayer(float radius, float dx, float dy, int shadowColor) {
        throw Absent.method(Paint.class, "setShadowLayer", "(FFFI)V");
    }

    public boolean setFontVariationSettings(String settings) {
        throw Absent.method(Paint.class, "setFontVariationSettings", "(Ljava/lang/String;)Z");
    }

    private void setFlag(int flag, boolean isSet) {
        flags = isSet ? flags | flag : flags & ~flag;
    }

    public final boolean isAntiAlias() {
        return (flags & ANTI_ALIAS_FLAG) != 0;
    }

    public void setAntiAlias(boolean isSet) {
        setFlag(ANTI_ALIAS_FLAG, isSet);
    }

    public final boolean isDither() {
        return (flags & DITHER_FLAG) != 0;
    }

    public void setDither(boolean isSet) {
        setFlag(DITHER_FLAG, isSet);
    }

    public final boolean isFilterBitmap() {
        return (flags & FILTER_BITMAP_FLAG) != 0;
    }

    public void setFilterBitmap(boolean isSet) {
        setFlag(FILTER_BITMAP_FLAG, isSet);
    }

    public final boolean isLinearText() {
        return (flags & LINEAR_TEXT_FLAG) != 0;
    }

    public void setLinearText(boolean isSet) {
        setFlag(LINEAR_TEXT_FLAG, isSet);
    }

    public final boolean isSubpixelText() {
        return (flags & SUBPIXEL_TEXT_FLAG) != 0;
    }

    public void setSubpixelText(boolean isSet) {
        setFlag(SUBPIXEL_TEXT_FLAG, isSet);
    }

    public final boolean isUnderlineText() {
        return (flags & UNDERLINE_TEXT_FLAG) != 0;
    }

    public void setUnderlineText(boolean isSet) {
        setFlag(UNDERLINE_TEXT_FLAG, isSet);
    }

    public final boolean isStrikeThruText() {
        return (flags & STRIKE_THRU_TEXT_FLAG) != 0;
    }

    public void setStrikeThruText(boolean isSet) {
        setFlag(STRIKE_THRU_TEXT_FLAG, isSet);
    }

    public final boolean isFakeBoldText() {
        return (flags & FAKE_BOLD_TEXT_FLAG) != 0;
    }

    public void setFakeBoldText(boolean isSet) {
        setFlag(FAKE_BOLD_TEXT_FLAG, isSet);
    }
}
