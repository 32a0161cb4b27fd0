package android.internal;

import android.os.Parcel;
import android.text.Annotation;
import android.text.style.AbsoluteSizeSpan;
import android.text.style.AlignmentSpan;
import android.text.style.BackgroundColorSpan;
import android.text.style.BulletSpan;
import android.text.style.ForegroundColorSpan;
import android.text.style.LeadingMarginSpan;
import android.text.style.LineBackgroundSpan;
import android.text.style.LineHeightSpan;
import android.text.style.LocaleSpan;
import android.text.style.QuoteSpan;
import android.text.style.RelativeSizeSpan;
import android.text.style.ScaleXSpan;
import android.text.style.StrikethroughSpan;
import android.text.style.StyleSpan;
import android.text.style.SubscriptSpan;
import android.text.style.SuggestionSpan;
import android.text.style.SuperscriptSpan;
import android.text.style.TextAppearanceSpan;
import android.text.style.TtsSpan;
import android.text.style.TypefaceSpan;
import android.text.style.URLSpan;
import android.text.style.UnderlineSpan;
import java.net.URL;

/** The numbers by which a parcel names the spans that it can hold. */
public final class SpanKinds {

    public static final int ALIGNMENT = 1;
    public static final int FOREGROUND_COLOR = 2;
    public static final int RELATIVE_SIZE = 3;
    public static final int SCALE_X = 4;
    public static final int STRIKETHROUGH = 5;
    public static final int UNDERLINE = 6;
    public static final int STYLE = 7;
    public static final int BULLET = 8;
    public static final int QUOTE = 9;
    public static final int LEADING_MARGIN = 10;
    public static final int URL = 11;
    public static final int BACKGROUND_COLOR = 12;
    public static final int TYPEFACE = 13;
    public static final int SUPERSCRIPT = 14;
    public static final int SUBSCRIPT = 15;
    public static final int ABSOLUTE_SIZE = 16;
    public static final int TEXT_APPEARANCE = 17;
    public static final int ANNOTATION = 18;
    public static final int SUGGESTION = 19;
    public static final int LOCALE = 23;
    public static final int TTS = 24;
    public static final int LINE_BACKGROUND = 27;
    public static final int LINE_HEIGHT = 28;

    private SpanKinds() {}

    /** Returns null for a kind that is not the platform's. */
    public static Object read(int kind, Parcel in) {
        return switch (kind) {
            case ALIGNMENT -> new AlignmentSpan.Standard(in);
            case FOREGROUND_COLOR -> new ForegroundColorSpan(in);
            case RELATIVE_SIZE -> new RelativeSizeSpan(in);
            case SCALE_X -> new ScaleXSpan(in);
            case STRIKETHROUGH -> new StrikethroughSpan(in);
            case UNDERLINE -> new UnderlineSpan(in);
            case STYLE -> new StyleSpan(in);
            case BULLET -> new BulletSpan(in);
            case QUOTE -> new QuoteSpan(in);
            case LEADING_MARGIN -> new LeadingMarginSpan.Standard(in);
            case URL -> new URLSpan(in);
            case BACKGROUND_COLOR -> new BackgroundColorSpan(in);
            case TYPEFACE -> new TypefaceSpan(in);
            case SUPERSCRIPT -> new SuperscriptSpan(in);
            case SUBSCRIPT -> new SubscriptSpan(in);
            case ABSOLUTE_SIZE -> new AbsoluteSizeSpan(in);
            case TEXT_APPEARANCE -> new TextAppearanceSpan(in);
            case ANNOTATION -> new Annotation(in);
            case SUGGESTION -> new SuggestionSpan(in);
            case LOCALE -> new LocaleSpan(in);
            case TTS -> new TtsSpan(in);
            case LINE_BACKGROUND -> new LineBackgroundSpan.Standard(in);
            case LINE_HEIGHT -> new LineHeightSpan.Standard(in);
            default -> null;
        };
    }
}
