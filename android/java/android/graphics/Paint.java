package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;
import android.internal.screen.Face;
import android.os.LocaleList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

public class Paint {

    public static final int ANTI_ALIAS_FLAG = 1;
    public static final int FILTER_BITMAP_FLAG = 2;
    public static final int DITHER_FLAG = 4;
    public static final int UNDERLINE_TEXT_FLAG = 8;
    public static final int STRIKE_THRU_TEXT_FLAG = 16;
    public static final int FAKE_BOLD_TEXT_FLAG = 32;
    public static final int LINEAR_TEXT_FLAG = 64;
    public static final int SUBPIXEL_TEXT_FLAG = 128;
    public static final int DEV_KERN_TEXT_FLAG = 256;
    public static final int EMBEDDED_BITMAP_TEXT_FLAG = 1024;
    public static final int CURSOR_AFTER = 0;
    public static final int CURSOR_AT_OR_AFTER = 1;
    public static final int CURSOR_BEFORE = 2;
    public static final int CURSOR_AT_OR_BEFORE = 3;
    public static final int CURSOR_AT = 4;
    public static final int HINTING_ON = 1;

    private static final int USUAL_FLAGS = FILTER_BITMAP_FLAG | DEV_KERN_TEXT_FLAG | EMBEDDED_BITMAP_TEXT_FLAG;
    private static final float SLANT = -0.25f;
    private static final long BLACK = Color.pack(0xff000000);

    public enum Align {
        LEFT,
        CENTER,
        RIGHT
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

    public enum Style {
        FILL,
        STROKE,
        FILL_AND_STROKE
    }

    public static class FontMetrics {

        public float top;
        public float ascent;
        public float descent;
        public float bottom;
        public float leading;
    }

    public static class FontMetricsInt {

        public int top;
        public int ascent;
        public int descent;
        public int bottom;
        public int leading;

        private List<Integer> values() {
            return List.of(top, ascent, descent, bottom, leading);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof FontMetricsInt that && values().equals(that.values());
        }

        @Override
        public int hashCode() {
            return values().hashCode();
        }

        @Override
        public String toString() {
            return "FontMetricsInt: top=%d ascent=%d descent=%d bottom=%d leading=%d".formatted(values().toArray());
        }
    }

    private int flags = USUAL_FLAGS | ANTI_ALIAS_FLAG;
    private long color = BLACK;
    private Style style = Style.FILL;
    private float strokeWidth;
    private float strokeMiter = 4;
    private Cap cap = Cap.BUTT;
    private Join join = Join.MITER;
    private Shader shader;
    private ColorFilter colorFilter;
    private Xfermode xfermode;
    private PathEffect pathEffect;
    private MaskFilter maskFilter;
    private float shadowRadius;
    private float shadowDx;
    private float shadowDy;
    private long shadowColor;
    private Typeface typeface;
    private Align align = Align.LEFT;
    private float textSize = 12;
    private float textScaleX = 1;
    private float textSkewX;
    private float letterSpacing;
    private float wordSpacing;
    private String features;
    /** It is null until it is needed, and after a change. */
    private Face.Settings settings;
    private LocaleList locales;
    private int hinting = HINTING_ON;
    private boolean isElegant;
    private int startHyphenEdit;
    private int endHyphenEdit;

    public Paint() {}

    public Paint(int flags) {
        this.flags = flags | USUAL_FLAGS;
    }

    public Paint(Paint from) {
        copy(from);
    }

    public void set(Paint from) {
        copy(from);
    }

    public void reset() {
        copy(new Paint());
    }

    private void copy(Paint from) {
        flags = from.flags;
        color = from.color;
        style = from.style;
        strokeWidth = from.strokeWidth;
        strokeMiter = from.strokeMiter;
        cap = from.cap;
        join = from.join;
        shader = from.shader;
        colorFilter = from.colorFilter;
        xfermode = from.xfermode;
        pathEffect = from.pathEffect;
        maskFilter = from.maskFilter;
        shadowRadius = from.shadowRadius;
        shadowDx = from.shadowDx;
        shadowDy = from.shadowDy;
        shadowColor = from.shadowColor;
        typeface = from.typeface;
        align = from.align;
        textSize = from.textSize;
        textScaleX = from.textScaleX;
        textSkewX = from.textSkewX;
        letterSpacing = from.letterSpacing;
        wordSpacing = from.wordSpacing;
        features = from.features;
        settings = from.settings;
        locales = from.locales;
        hinting = from.hinting;
        isElegant = from.isElegant;
        startHyphenEdit = from.startHyphenEdit;
        endHyphenEdit = from.endHyphenEdit;
    }

    public int getFlags() {
        return flags;
    }

    public void setFlags(int value) {
        flags = value;
    }

    private void setFlag(int flag, boolean on) {
        flags = on ? flags | flag : flags & ~flag;
    }

    public final boolean isAntiAlias() {
        return (flags & ANTI_ALIAS_FLAG) != 0;
    }

    public void setAntiAlias(boolean on) {
        setFlag(ANTI_ALIAS_FLAG, on);
    }

    public final boolean isFilterBitmap() {
        return (flags & FILTER_BITMAP_FLAG) != 0;
    }

    public void setFilterBitmap(boolean on) {
        setFlag(FILTER_BITMAP_FLAG, on);
    }

    public final boolean isDither() {
        return (flags & DITHER_FLAG) != 0;
    }

    public void setDither(boolean on) {
        setFlag(DITHER_FLAG, on);
    }

    public final boolean isUnderlineText() {
        return (flags & UNDERLINE_TEXT_FLAG) != 0;
    }

    public void setUnderlineText(boolean on) {
        setFlag(UNDERLINE_TEXT_FLAG, on);
    }

    public final boolean isStrikeThruText() {
        return (flags & STRIKE_THRU_TEXT_FLAG) != 0;
    }

    public void setStrikeThruText(boolean on) {
        setFlag(STRIKE_THRU_TEXT_FLAG, on);
    }

    public final boolean isFakeBoldText() {
        return (flags & FAKE_BOLD_TEXT_FLAG) != 0;
    }

    public void setFakeBoldText(boolean on) {
        setFlag(FAKE_BOLD_TEXT_FLAG, on);
    }

    public final boolean isLinearText() {
        return (flags & LINEAR_TEXT_FLAG) != 0;
    }

    public void setLinearText(boolean on) {
        setFlag(LINEAR_TEXT_FLAG, on);
    }

    public final boolean isSubpixelText() {
        return (flags & SUBPIXEL_TEXT_FLAG) != 0;
    }

    public void setSubpixelText(boolean on) {
        setFlag(SUBPIXEL_TEXT_FLAG, on);
    }

    public int getColor() {
        return Color.toArgb(color);
    }

    public long getColorLong() {
        return color;
    }

    public void setColor(int argb) {
        color = Color.pack(argb);
    }

    public void setColor(long packed) {
        Color.colorSpace(packed); // It throws if there is no such space.
        color = packed;
    }

    public void setARGB(int a, int r, int g, int b) {
        setColor(Color.argb(a, r, g, b));
    }

    public int getAlpha() {
        return getColor() >>> 24;
    }

    public void setAlpha(int alpha) {
        color = Color.pack((alpha << 24) | (getColor() & 0xffffff));
    }

    public Style getStyle() {
        return style;
    }

    public void setStyle(Style value) {
        style = Objects.requireNonNull(value);
    }

    public Cap getStrokeCap() {
        return cap;
    }

    public void setStrokeCap(Cap value) {
        cap = Objects.requireNonNull(value);
    }

    public Join getStrokeJoin() {
        return join;
    }

    public void setStrokeJoin(Join value) {
        join = Objects.requireNonNull(value);
    }

    public float getStrokeWidth() {
        return strokeWidth;
    }

    public void setStrokeWidth(float width) {
        if (width >= 0) strokeWidth = width;
    }

    public float getStrokeMiter() {
        return strokeMiter;
    }

    public void setStrokeMiter(float limit) {
        if (limit >= 0) strokeMiter = limit;
    }

    public Shader getShader() {
        return shader;
    }

    public Shader setShader(Shader value) {
        shader = value;
        return value;
    }

    public ColorFilter getColorFilter() {
        return colorFilter;
    }

    public ColorFilter setColorFilter(ColorFilter value) {
        colorFilter = value;
        return value;
    }

    public Xfermode getXfermode() {
        return xfermode;
    }

    public Xfermode setXfermode(Xfermode value) {
        xfermode = value;
        return value;
    }

    public PathEffect getPathEffect() {
        return pathEffect;
    }

    public PathEffect setPathEffect(PathEffect value) {
        pathEffect = value;
        return value;
    }

    public MaskFilter getMaskFilter() {
        return maskFilter;
    }

    public MaskFilter setMaskFilter(MaskFilter value) {
        maskFilter = value;
        return value;
    }

    public BlendMode getBlendMode() {
        return xfermode == null ? null : xfermode.mode;
    }

    public void setBlendMode(BlendMode mode) {
        xfermode = mode == null ? null : new Xfermode(mode);
    }

    public void setShadowLayer(float radius, float dx, float dy, int argb) {
        setShadowLayer(radius, dx, dy, Color.pack(argb));
    }

    public void setShadowLayer(float radius, float dx, float dy, long packed) {
        shadowRadius = radius;
        shadowDx = dx;
        shadowDy = dy;
        shadowColor = packed;
    }

    public void clearShadowLayer() {
        setShadowLayer(0, 0, 0, 0);
    }

    public float getShadowLayerRadius() {
        return shadowRadius;
    }

    public float getShadowLayerDx() {
        return shadowDx;
    }

    public float getShadowLayerDy() {
        return shadowDy;
    }

    public long getShadowLayerColorLong() {
        return shadowColor;
    }

    public int getShadowLayerColor() {
        return Color.toArgb(shadowColor);
    }

    /** Returns the paint that draws this one's shadow, or null. */
    final Paint shadow() {
        if (!(shadowRadius > 0)) return null;
        int shade = Color.toArgb(shadowColor);
        Paint shadow = new Paint(this);
        shadow.clearShadowLayer();
        if (shade >>> 24 != 255) shadow.setAlpha(255);
        shadow.colorFilter = new BlendModeColorFilter(shade, BlendMode.SRC_IN);
        shadow.maskFilter = new BlurMaskFilter(shadowRadius, BlurMaskFilter.Blur.NORMAL);
        return shadow;
    }

    /** Writes the paint with some shader, which may be null, in place of its own. */
    final Buffer write(Buffer out, Shader source, DrawFilter filter) {
        int used = filter == null ? flags : filter.filter(flags);
        out.put(Color.toArgb(color)).put((xfermode == null ? BlendMode.SRC_OVER : xfermode.mode).ordinal());
        out.put((used & ANTI_ALIAS_FLAG) != 0);
        if (source == null) out.put(Commands.SHADER_NONE);
        else source.write(out, (used & FILTER_BITMAP_FLAG) != 0);
        if (colorFilter == null) out.put(Commands.FILTER_NONE);
        else colorFilter.write(out);
        if (maskFilter == null) out.put(Commands.BLUR_NONE);
        else maskFilter.write(out);
        return out;
    }

    public boolean getFillPath(Path from, Path into) {
        into.set(toFill(from, Contour.FINE, 0));
        return style != Style.STROKE || strokeWidth > 0;
    }

    /** Returns the area that the paint covers of a path. A stroke of no width gets that of the hairline, if any. */
    final Path toFill(Path path, float error, float hairline) {
        Path shape = pathEffect == null ? path : pathEffect.apply(path, this, error);
        float width = strokeWidth == 0 && style == Style.STROKE ? hairline : strokeWidth;
        if (style == Style.FILL || width == 0 || (pathEffect != null && pathEffect.fills())) return shape;
        return Stroker.stroke(shape, this, width, error);
    }

    public Typeface getTypeface() {
        return typeface;
    }

    public Typeface setTypeface(Typeface value) {
        typeface = value;
        return value;
    }

    public Align getTextAlign() {
        return align;
    }

    public void setTextAlign(Align value) {
        align = Objects.requireNonNull(value);
    }

    public float getTextSize() {
        return textSize;
    }

    public void setTextSize(float size) {
        if (size >= 0) textSize = size;
    }

    public float getTextScaleX() {
        return textScaleX;
    }

    public void setTextScaleX(float value) {
        textScaleX = value;
    }

    public float getTextSkewX() {
        return textSkewX;
    }

    public void setTextSkewX(float value) {
        textSkewX = value;
    }

    public float getLetterSpacing() {
        return letterSpacing;
    }

    public void setLetterSpacing(float ems) {
        letterSpacing = ems;
        settings = null;
    }

    public float getWordSpacing() {
        return wordSpacing;
    }

    public void setWordSpacing(float value) {
        wordSpacing = value;
    }

    public String getFontFeatureSettings() {
        return features;
    }

    public void setFontFeatureSettings(String value) {
        features = "".equals(value) ? null : value;
        settings = null;
    }

    public String getFontVariationSettings() {
        return null;
    }

    /** No typeface here has an axis that can be varied. */
    public boolean setFontVariationSettings(String value) {
        return value == null || value.isEmpty();
    }

    public int getHinting() {
        return hinting;
    }

    public void setHinting(int value) {
        hinting = value;
    }

    public boolean isElegantTextHeight() {
        return isElegant;
    }

    public void setElegantTextHeight(boolean value) {
        isElegant = value;
    }

    public int getStartHyphenEdit() {
        return startHyphenEdit;
    }

    public void setStartHyphenEdit(int value) {
        startHyphenEdit = value;
    }

    public int getEndHyphenEdit() {
        return endHyphenEdit;
    }

    public void setEndHyphenEdit(int value) {
        endHyphenEdit = value;
    }

    public LocaleList getTextLocales() {
        return locales == null ? LocaleList.getAdjustedDefault() : locales;
    }

    public void setTextLocales(LocaleList value) {
        if (value == null || value.isEmpty()) throw new IllegalArgumentException("there must be a locale");
        locales = value;
    }

    public Locale getTextLocale() {
        return getTextLocales().get(0);
    }

    public void setTextLocale(Locale value) {
        setTextLocales(value == null ? null : new LocaleList(value));
    }

    private List<Object> textTraits() {
        return Arrays.asList(
            font(),
            textSize,
            textScaleX,
            textSkewX,
            letterSpacing,
            wordSpacing,
            features,
            flags,
            hinting,
            isElegant,
            startHyphenEdit,
            endHyphenEdit,
            getTextLocales()
        );
    }

    public boolean equalsForTextMeasurement(Paint other) {
        return textTraits().equals(other.textTraits());
    }

    final Typeface font() {
        return typeface == null ? Typeface.DEFAULT : typeface;
    }

    /** The width of an em. */
    private float em() {
        return textSize * textScaleX;
    }

    final Face.Settings settings() {
        if (features == null && letterSpacing == 0 && wordSpacing == 0) return Face.Settings.PLAIN;
        if (settings != null && wordSpacing == 0) return settings;
        String ligatures = letterSpacing == 0 ? "" : "-liga,-clig,"; // Spaced letters must not be joined.
        float words = em() == 0 ? 0 : wordSpacing / em();
        Face.Settings made = new Face.Settings(ligatures + Objects.toString(features, ""), letterSpacing, words);
        if (wordSpacing == 0) settings = made; // Otherwise they depend on the size.
        return made;
    }

    private Face.Run run(String text) {
        return font().face().measure(text, settings());
    }

    /** Returns the matrix from ems to the canvas, for text that is aligned at a point. */
    final Matrix placeText(String text, float x, float y) {
        float skew = textSkewX + (font().needsSlanting() ? SLANT : 0);
        Matrix matrix = new Matrix();
        matrix.setValues(new float[] { em(), skew * textSize, x - lead(text), 0, textSize, y, 0, 0, 1 });
        return matrix;
    }

    /** Returns how much of a text lies before the point that it is aligned at. */
    final float lead(String text) {
        return align == Align.LEFT ? 0 : (run(text).width * em() * align.ordinal()) / 2;
    }

    final boolean thickensText() {
        return isFakeBoldText() || font().needsThickening();
    }

    public float ascent() {
        return font().face().ascent * textSize;
    }

    public float descent() {
        return font().face().descent * textSize;
    }

    public float getFontSpacing() {
        return getFontMetrics(null);
    }

    public float getFontMetrics(FontMetrics into) {
        Face face = font().face();
        if (into != null) {
            into.top = face.top * textSize;
            into.ascent = face.ascent * textSize;
            into.descent = face.descent * textSize;
            into.bottom = face.bottom * textSize;
            into.leading = 0;
        }
        return face.descent * textSize - face.ascent * textSize;
    }

    public FontMetrics getFontMetrics() {
        FontMetrics metrics = new FontMetrics();
        getFontMetrics(metrics);
        return metrics;
    }

    public int getFontMetricsInt(FontMetricsInt into) {
        FontMetrics exact = getFontMetrics();
        FontMetricsInt rounded = into == null ? new FontMetricsInt() : into;
        rounded.top = (int) Math.floor(exact.top);
        rounded.ascent = Math.round(exact.ascent);
        rounded.descent = Math.round(exact.descent);
        rounded.bottom = (int) Math.ceil(exact.bottom);
        rounded.leading = 0;
        return rounded.descent - rounded.ascent;
    }

    public FontMetricsInt getFontMetricsInt() {
        FontMetricsInt metrics = new FontMetricsInt();
        getFontMetricsInt(metrics);
        return metrics;
    }

    public void getFontMetricsInt(
        CharSequence text,
        int start,
        int count,
        int contextStart,
        int contextCount,
        boolean isRtl,
        FontMetricsInt into
    ) {
        getFontMetricsInt(into); // All text is in the one face.
    }

    public void getFontMetricsInt(
        char[] text,
        int start,
        int count,
        int contextStart,
        int contextCount,
        boolean isRtl,
        FontMetricsInt into
    ) {
        getFontMetricsInt(into);
    }

    public float getUnderlinePosition() {
        return textSize / 12;
    }

    public float getUnderlineThickness() {
        return textSize / 20;
    }

    public float getStrikeThruPosition() {
        return -0.3f * textSize;
    }

    public float getStrikeThruThickness() {
        return textSize / 20;
    }

    private static <T> T given(T text) {
        if (text == null) throw new IllegalArgumentException("the text is null");
        return text;
    }

    static String slice(CharSequence text, int start, int end) {
        Objects.checkFromToIndex(start, end, given(text).length());
        return text.subSequence(start, end).toString();
    }

    static String slice(char[] text, int index, int count) {
        if (index < 0 || count < 0 || count > given(text).length - index) {
            throw new ArrayIndexOutOfBoundsException(count + " chars from " + index);
        }
        return new String(text, index, count);
    }

    public float measureText(String text) {
        return run(given(text)).width * em();
    }

    public float measureText(String text, int start, int end) {
        return measureText(slice(text, start, end));
    }

    public float measureText(CharSequence text, int start, int end) {
        return measureText(slice(text, start, end));
    }

    public float measureText(char[] text, int index, int count) {
        return measureText(slice(text, index, count));
    }

    public int getTextWidths(String text, float[] widths) {
        Face.Run run = run(given(text));
        for (int i = 0; i < text.length(); i++) widths[i] = run.advance(i) * em();
        return text.length();
    }

    public int getTextWidths(String text, int start, int end, float[] widths) {
        return getTextWidths(slice(text, start, end), widths);
    }

    public int getTextWidths(CharSequence text, int start, int end, float[] widths) {
        return getTextWidths(slice(text, start, end), widths);
    }

    public int getTextWidths(char[] text, int index, int count, float[] widths) {
        return getTextWidths(slice(text, index, count), widths);
    }

    public int breakText(String text, boolean forwards, float maxWidth, float[] measured) {
        Face.Run run = run(given(text));
        float ems = 0;
        int fitting = 0;
        for (int count = 1; count <= text.length(); count++) {
            float advance = run.advance(forwards ? count - 1 : text.length() - count);
            if ((ems + advance) * em() > maxWidth) break;
            ems += advance;
            if (forwards || advance != 0) fitting = count; // Backwards, a cluster is whole only with its first char.
        }
        if (measured != null && measured.length > 0) measured[0] = ems * em();
        return fitting;
    }

    public int breakText(CharSequence text, int start, int end, boolean forwards, float maxWidth, float[] measured) {
        return breakText(slice(text, start, end), forwards, maxWidth, measured);
    }

    public int breakText(char[] text, int index, int count, float maxWidth, float[] measured) {
        return breakText(slice(text, index, Math.abs(count)), count >= 0, maxWidth, measured);
    }

    public float getTextRunAdvances(
        char[] text,
        int index,
        int count,
        int contextIndex,
        int contextCount,
        boolean isRtl,
        float[] advances,
        int advancesIndex
    ) {
        Face.Run run = run(slice(text, contextIndex, contextCount));
        Objects.checkFromIndexSize(index - contextIndex, count, contextCount);
        float sum = 0;
        for (int i = 0; i < count; i++) {
            float advance = run.advance(index - contextIndex + i) * em();
            if (advances != null) advances[advancesIndex + i] = advance;
            sum += advance;
        }
        return sum;
    }

    private Carets carets(CharSequence text, int start, int end, int contextStart, int contextEnd) {
        String context = slice(text, contextStart, contextEnd);
        Objects.checkFromToIndex(start - contextStart, end - contextStart, context.length());
        return new Carets(context, run(context));
    }

    private static CharSequence wrap(char[] text) {
        return java.nio.CharBuffer.wrap(given(text));
    }

    public float getRunAdvance(
        CharSequence text,
        int start,
        int end,
        int contextStart,
        int contextEnd,
        boolean isRtl,
        int offset
    ) {
        Carets carets = carets(text, start, end, contextStart, contextEnd);
        Objects.checkFromToIndex(start, offset, end);
        return (carets.position(offset - contextStart) - carets.position(start - contextStart)) * em();
    }

    public float getRunAdvance(
        char[] text,
        int start,
        int end,
        int contextStart,
        int contextEnd,
        boolean isRtl,
        int offset
    ) {
        return getRunAdvance(wrap(text), start, end, contextStart, contextEnd, isRtl, offset);
    }

    public int getOffsetForAdvance(
        CharSequence text,
        int start,
        int end,
        int contextStart,
        int contextEnd,
        boolean isRtl,
        float advance
    ) {
        Carets carets = carets(text, start, end, contextStart, contextEnd);
        return contextStart + carets.nearest(start - contextStart, end - contextStart, advance / em());
    }

    public int getOffsetForAdvance(
        char[] text,
        int start,
        int end,
        int contextStart,
        int contextEnd,
        boolean isRtl,
        float advance
    ) {
        return getOffsetForAdvance(wrap(text), start, end, contextStart, contextEnd, isRtl, advance);
    }

    public int getTextRunCursor(
        CharSequence text,
        int contextStart,
        int contextEnd,
        boolean isRtl,
        int offset,
        int option
    ) {
        int moved = carets(text, offset, offset, contextStart, contextEnd).move(offset - contextStart, option);
        return moved < 0 ? -1 : contextStart + moved;
    }

    public int getTextRunCursor(
        char[] text,
        int contextStart,
        int contextLength,
        boolean isRtl,
        int offset,
        int option
    ) {
        return getTextRunCursor(wrap(text), contextStart, contextStart + contextLength, isRtl, offset, option);
    }

    public boolean hasGlyph(String text) {
        if (text.isEmpty()) return false;
        Face.Run run = run(text);
        return run.glyphs() == 1 && run.missingGlyphs() == 0;
    }

    public void getTextBounds(CharSequence text, int start, int end, Rect bounds) {
        String part = slice(text, start, end);
        Face.Run run = run(part);
        RectF ink = new RectF(run.ink(0), run.ink(1), run.ink(2), run.ink(3));
        placeText(part, lead(part), 0).mapRect(ink);
        ink.roundOut(bounds);
    }

    public void getTextBounds(String text, int start, int end, Rect bounds) {
        getTextBounds((CharSequence) text, start, end, bounds);
    }

    public void getTextBounds(char[] text, int index, int count, Rect bounds) {
        getTextBounds(slice(text, index, count), 0, count, bounds);
    }

    public void getTextPath(String text, int start, int end, float x, float y, Path into) {
        String part = slice(text, start, end);
        Path outline = Path.read(font().face().outline(part, settings()));
        outline.transform(placeText(part, x, y));
        Paint thickener = new Paint();
        thickener.style = Style.FILL_AND_STROKE;
        thickener.strokeWidth = thickensText() ? textSize / 28 : 0;
        thickener.getFillPath(outline, into);
    }

    public void getTextPath(char[] text, int index, int count, float x, float y, Path into) {
        getTextPath(slice(text, index, count), 0, count, x, y, into);
    }
}
