import android.content.res.*;
import android.os.LocaleList;
import android.os.Parcel;
import android.text.Spanned;
import android.text.style.ForegroundColorSpan;
import android.text.style.StyleSpan;
import android.util.TypedValue;
import example.R;
import java.util.Arrays;
import java.util.concurrent.Callable;

public class Main {

    static Resources resources;
    static Resources.Theme theme;

    public static void main(String[] args) throws Exception {
        AssetManager assets = AssetManager.class.getConstructor().newInstance();
        AssetManager.class.getMethod("addAssetPath", String.class).invoke(assets, args[0]);
        Resources system = Resources.getSystem();
        resources = new Resources(assets, system.getDisplayMetrics(), system.getConfiguration());
        theme = resources.newTheme();
        theme.applyStyle(R.style.Look, true);
        values();
        files();
        attributes();
        failures();
        changes();
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static String hex(int color) {
        return Integer.toHexString(color);
    }

    static void showFailure(Callable<?> action) {
        try {
            show("no failure", action.call());
        } catch (Exception e) {
            show(e.getClass().getSimpleName(), e.getMessage());
        }
    }

    static void values() {
        show(resources.getString(R.string.greeting, "Ann"), resources.getStringArray(R.array.answers));
        Spanned styled = (Spanned) resources.getText(R.string.styled);
        StyleSpan bold = styled.getSpans(0, styled.length(), StyleSpan.class)[0];
        int red = styled.getSpans(7, 10, ForegroundColorSpan.class)[0].getForegroundColor();
        show(styled, styled.getSpanStart(bold), styled.getSpanEnd(bold), hex(red));
        show(resources.getDimensionPixelSize(R.dimen.gap), resources.getDimensionPixelOffset(R.dimen.gap));
        show(resources.getFraction(R.fraction.half, 10, 100), resources.getQuantityString(R.plurals.cats, 1, 1));
        show(resources.getResourceName(R.dimen.gap), resources.getIdentifier("gap", "dimen", "example") == R.dimen.gap);
        show(
            hex(resources.getIdentifier("android:id/content", null, null)),
            resources.getIdentifier("no", "id", "example")
        );
    }

    static void files() throws Exception {
        AssetManager assets = resources.getAssets();
        show(assets.list(""), assets.list("words"), new String(assets.open("words/a.txt").readAllBytes()));
        try (AssetFileDescriptor note = resources.openRawResourceFd(R.raw.note)) {
            show(note.getLength(), new String(note.createInputStream().readAllBytes()));
        }
        XmlResourceParser parser = resources.getLayout(R.layout.dial);
        StringBuilder events = new StringBuilder();
        while (parser.next() != XmlResourceParser.END_DOCUMENT) {
            events.append("%s:%s:%s ".formatted(parser.getDepth(), parser.getName(), parser.getText()));
            if (parser.getAttributeIntValue(null, "size", 0) == 3) events.append("size ");
        }
        show(events);
    }

    static TypedArray dial() throws Exception {
        XmlResourceParser parser = resources.getLayout(R.layout.dial);
        while (parser.getEventType() != XmlResourceParser.START_TAG) parser.next();
        return theme.obtainStyledAttributes(parser, R.styleable.Dial, 0, 0);
    }

    static void attributes() throws Exception {
        TypedArray dial = dial();
        show(
            dial.getString(R.styleable.Dial_android_text),
            dial.getInt(R.styleable.Dial_steps, 0),
            dial.getIndexCount()
        );
        show(dial.getLayoutDimension(R.styleable.Dial_android_layout_width, "layout_width"));
        ColorStateList colors = dial.getColorStateList(R.styleable.Dial_android_textColor);
        show(
            hex(colors.getDefaultColor()),
            hex(colors.getColorForState(new int[] { android.R.attr.state_pressed }, 0))
        );
        TypedArray text = theme.obtainStyledAttributes(new int[] { android.R.attr.textColorPrimary });
        show(hex(text.getColorStateList(0).getColorForState(new int[] { android.R.attr.state_enabled }, 0)));
    }

    static void failures() {
        showFailure(() -> resources.getString(0x7f7f0000));
        showFailure(() -> resources.getInteger(R.dimen.gap));
        showFailure(() -> resources.getAssets().open("absent.txt"));
        showFailure(() -> dial().getColor(R.styleable.Dial_tint, 0));
        showFailure(() -> resources.getLayout(android.R.layout.browser_link_context_header));
    }

    static void changes() {
        Configuration changed = new Configuration();
        changed.uiMode = Configuration.UI_MODE_NIGHT_YES;
        changed.fontScale = 1.5f;
        changed.setLocales(LocaleList.forLanguageTags("eu,ru-RU"));
        show(hex(resources.getConfiguration().diff(changed)));
        resources.updateConfiguration(changed, null);
        TypedValue accent = new TypedValue();
        theme.resolveAttribute(android.R.attr.colorAccent, accent, true);
        show(hex(accent.data), hex(accent.changingConfigurations), resources.getDimension(R.dimen.text));
        show(resources.getQuantityString(R.plurals.cats, 3, 3), resources.getConfiguration().getLocales());
        Parcel parcel = Parcel.obtain();
        resources.getConfiguration().writeToParcel(parcel, 0);
        parcel.setDataPosition(0);
        show(Configuration.CREATOR.createFromParcel(parcel).equals(resources.getConfiguration()));
    }
}
