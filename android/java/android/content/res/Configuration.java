package android.content.res;

import static android.content.pm.ActivityInfo.*;

import android.internal.SimpleCreator;
import android.os.LocaleList;
import android.os.Parcel;
import android.os.Parcelable;
import android.text.TextUtils;
import android.view.View;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/** What resources may depend on, of the device and of its user's settings. A number that is 0 is not defined. */
public final class Configuration implements Parcelable, Comparable<Configuration> {

    public static final int COLOR_MODE_HDR_MASK = 0x0c;
    public static final int COLOR_MODE_HDR_NO = 0x04;
    public static final int COLOR_MODE_HDR_SHIFT = 2;
    public static final int COLOR_MODE_HDR_UNDEFINED = 0x00;
    public static final int COLOR_MODE_HDR_YES = 0x08;
    public static final int COLOR_MODE_UNDEFINED = 0x00;
    public static final int COLOR_MODE_WIDE_COLOR_GAMUT_MASK = 0x03;
    public static final int COLOR_MODE_WIDE_COLOR_GAMUT_NO = 0x01;
    public static final int COLOR_MODE_WIDE_COLOR_GAMUT_UNDEFINED = 0x00;
    public static final int COLOR_MODE_WIDE_COLOR_GAMUT_YES = 0x02;
    public static final int DENSITY_DPI_UNDEFINED = 0;
    public static final int FONT_WEIGHT_ADJUSTMENT_UNDEFINED = 0x7fffffff;
    public static final int HARDKEYBOARDHIDDEN_NO = 1;
    public static final int HARDKEYBOARDHIDDEN_UNDEFINED = 0;
    public static final int HARDKEYBOARDHIDDEN_YES = 2;
    public static final int KEYBOARDHIDDEN_NO = 1;
    public static final int KEYBOARDHIDDEN_UNDEFINED = 0;
    public static final int KEYBOARDHIDDEN_YES = 2;
    public static final int KEYBOARD_12KEY = 3;
    public static final int KEYBOARD_NOKEYS = 1;
    public static final int KEYBOARD_QWERTY = 2;
    public static final int KEYBOARD_UNDEFINED = 0;
    public static final int MNC_ZERO = 0xffff;
    public static final int NAVIGATIONHIDDEN_NO = 1;
    public static final int NAVIGATIONHIDDEN_UNDEFINED = 0;
    public static final int NAVIGATIONHIDDEN_YES = 2;
    public static final int NAVIGATION_DPAD = 2;
    public static final int NAVIGATION_NONAV = 1;
    public static final int NAVIGATION_TRACKBALL = 3;
    public static final int NAVIGATION_UNDEFINED = 0;
    public static final int NAVIGATION_WHEEL = 4;
    public static final int ORIENTATION_LANDSCAPE = 2;
    public static final int ORIENTATION_PORTRAIT = 1;
    public static final int ORIENTATION_SQUARE = 3;
    public static final int ORIENTATION_UNDEFINED = 0;
    public static final int SCREENLAYOUT_LAYOUTDIR_LTR = 0x40;
    public static final int SCREENLAYOUT_LAYOUTDIR_MASK = 0xc0;
    public static final int SCREENLAYOUT_LAYOUTDIR_RTL = 0x80;
    public static final int SCREENLAYOUT_LAYOUTDIR_SHIFT = 6;
    public static final int SCREENLAYOUT_LAYOUTDIR_UNDEFINED = 0x00;
    public static final int SCREENLAYOUT_LONG_MASK = 0x30;
    public static final int SCREENLAYOUT_LONG_NO = 0x10;
    public static final int SCREENLAYOUT_LONG_UNDEFINED = 0x00;
    public static final int SCREENLAYOUT_LONG_YES = 0x20;
    public static final int SCREENLAYOUT_ROUND_MASK = 0x300;
    public static final int SCREENLAYOUT_ROUND_NO = 0x100;
    public static final int SCREENLAYOUT_ROUND_UNDEFINED = 0x00;
    public static final int SCREENLAYOUT_ROUND_YES = 0x200;
    public static final int SCREENLAYOUT_SIZE_LARGE = 0x03;
    public static final int SCREENLAYOUT_SIZE_MASK = 0x0f;
    public static final int SCREENLAYOUT_SIZE_NORMAL = 0x02;
    public static final int SCREENLAYOUT_SIZE_SMALL = 0x01;
    public static final int SCREENLAYOUT_SIZE_UNDEFINED = 0x00;
    public static final int SCREENLAYOUT_SIZE_XLARGE = 0x04;
    public static final int SCREENLAYOUT_UNDEFINED = 0x00;
    public static final int SCREEN_HEIGHT_DP_UNDEFINED = 0;
    public static final int SCREEN_WIDTH_DP_UNDEFINED = 0;
    public static final int SMALLEST_SCREEN_WIDTH_DP_UNDEFINED = 0;
    public static final int TOUCHSCREEN_FINGER = 3;
    public static final int TOUCHSCREEN_NOTOUCH = 1;
    public static final int TOUCHSCREEN_STYLUS = 2;
    public static final int TOUCHSCREEN_UNDEFINED = 0;
    public static final int UI_MODE_NIGHT_MASK = 0x30;
    public static final int UI_MODE_NIGHT_NO = 0x10;
    public static final int UI_MODE_NIGHT_UNDEFINED = 0x00;
    public static final int UI_MODE_NIGHT_YES = 0x20;
    public static final int UI_MODE_TYPE_APPLIANCE = 0x05;
    public static final int UI_MODE_TYPE_CAR = 0x03;
    public static final int UI_MODE_TYPE_DESK = 0x02;
    public static final int UI_MODE_TYPE_MASK = 0x0f;
    public static final int UI_MODE_TYPE_NORMAL = 0x01;
    public static final int UI_MODE_TYPE_TELEVISION = 0x04;
    public static final int UI_MODE_TYPE_UNDEFINED = 0x00;
    public static final int UI_MODE_TYPE_VR_HEADSET = 0x07;
    public static final int UI_MODE_TYPE_WATCH = 0x06;
    public static final int GRAMMATICAL_GENDER_NOT_SPECIFIED = 0;
    public static final int GRAMMATICAL_GENDER_NEUTRAL = 1;
    public static final int GRAMMATICAL_GENDER_FEMININE = 2;
    public static final int GRAMMATICAL_GENDER_MASCULINE = 3;
    public static final Creator<Configuration> CREATOR = new SimpleCreator<>(Configuration::read, Configuration[]::new);

    private static final int CONFIG_GENDER = 0x8000;

    /** What it is to change each of the {@link #aspects}. */
    private static final int[] CHANGES = {
        CONFIG_MCC,
        CONFIG_MNC,
        CONFIG_GENDER,
        CONFIG_TOUCHSCREEN,
        CONFIG_KEYBOARD,
        CONFIG_KEYBOARD_HIDDEN,
        CONFIG_KEYBOARD_HIDDEN,
        CONFIG_NAVIGATION,
        CONFIG_KEYBOARD_HIDDEN,
        CONFIG_ORIENTATION,
        CONFIG_COLOR_MODE,
        CONFIG_COLOR_MODE,
        CONFIG_SCREEN_LAYOUT,
        CONFIG_LAYOUT_DIRECTION,
        CONFIG_SCREEN_LAYOUT,
        CONFIG_SCREEN_LAYOUT,
        CONFIG_UI_MODE,
        CONFIG_UI_MODE,
        CONFIG_SCREEN_SIZE,
        CONFIG_SCREEN_SIZE,
        CONFIG_SMALLEST_SCREEN_SIZE,
        CONFIG_DENSITY
    };

    /** How many of the aspects come before the locales, when configurations are sorted. */
    private static final int BEFORE_LOCALES = 2;

    public float fontScale;
    public int fontWeightAdjustment = FONT_WEIGHT_ADJUSTMENT_UNDEFINED;
    public int mcc;
    public int mnc;
    public Locale locale;
    public int touchscreen;
    public int keyboard;
    public int keyboardHidden;
    public int hardKeyboardHidden;
    public int navigation;
    public int navigationHidden;
    public int orientation;
    public int colorMode;
    public int screenLayout;
    public int uiMode;
    public int screenWidthDp;
    public int screenHeightDp;
    public int smallestScreenWidthDp;
    public int densityDpi;
    private int gender;
    private LocaleList locales = LocaleList.getEmptyLocaleList();

    public Configuration() {}

    public Configuration(Configuration other) {
        setTo(other);
    }

    /** Returns the numbers that can be defined each by itself. Some fields hold several. */
    private int[] aspects() {
        return new int[] {
            mcc,
            mnc,
            gender,
            touchscreen,
            keyboard,
            keyboardHidden,
            hardKeyboardHidden,
            navigation,
            navigationHidden,
            orientation,
            colorMode & ~COLOR_MODE_WIDE_COLOR_GAMUT_MASK,
            colorMode & COLOR_MODE_WIDE_COLOR_GAMUT_MASK,
            screenLayout & ~(SCREENLAYOUT_LAYOUTDIR_MASK | SCREENLAYOUT_LONG_MASK | SCREENLAYOUT_SIZE_MASK),
            screenLayout & SCREENLAYOUT_LAYOUTDIR_MASK,
            screenLayout & SCREENLAYOUT_LONG_MASK,
            screenLayout & SCREENLAYOUT_SIZE_MASK,
            uiMode & ~UI_MODE_TYPE_MASK,
            uiMode & UI_MODE_TYPE_MASK,
            screenWidthDp,
            screenHeightDp,
            smallestScreenWidthDp,
            densityDpi
        };
    }

    private void setAspects(int[] aspects) {
        mcc = aspects[0];
        mnc = aspects[1];
        gender = aspects[2];
        touchscreen = aspects[3];
        keyboard = aspects[4];
        keyboardHidden = aspects[5];
        hardKeyboardHidden = aspects[6];
        navigation = aspects[7];
        navigationHidden = aspects[8];
        orientation = aspects[9];
        colorMode = aspects[10] | aspects[11];
        screenLayout = aspects[12] | aspects[13] | aspects[14] | aspects[15];
        uiMode = aspects[16] | aspects[17];
        screenWidthDp = aspects[18];
        screenHeightDp = aspects[19];
        smallestScreenWidthDp = aspects[20];
        densityDpi = aspects[21];
    }

    public void setTo(Configuration other) {
        fontScale = other.fontScale;
        fontWeightAdjustment = other.fontWeightAdjustment;
        locales = other.getLocales();
        locale = other.locale;
        setAspects(other.aspects());
    }

    public void setToDefaults() {
        setTo(new Configuration());
        fontScale = 1;
    }

    /** Returns the locales. Code may have assigned the field locale, and then that is the only one. */
    public LocaleList getLocales() {
        if (!Objects.equals(locale, locales.get(0))) locales =
            locale == null ? LocaleList.getEmptyLocaleList() : new LocaleList(locale);
        return locales;
    }

    public void setLocales(LocaleList list) {
        locales = list == null ? LocaleList.getEmptyLocaleList() : list;
        locale = locales.get(0);
        setLayoutDirection(locale);
    }

    public void setLocale(Locale only) {
        setLocales(only == null ? null : new LocaleList(only));
    }

    public void setLayoutDirection(Locale of) {
        boolean isRightToLeft = TextUtils.getLayoutDirectionFromLocale(of) == View.LAYOUT_DIRECTION_RTL;
        screenLayout &= ~SCREENLAYOUT_LAYOUTDIR_MASK;
        screenLayout |= isRightToLeft ? SCREENLAYOUT_LAYOUTDIR_RTL : SCREENLAYOUT_LAYOUTDIR_LTR;
    }

    public int getLayoutDirection() {
        boolean isRightToLeft = (screenLayout & SCREENLAYOUT_LAYOUTDIR_MASK) == SCREENLAYOUT_LAYOUTDIR_RTL;
        return isRightToLeft ? View.LAYOUT_DIRECTION_RTL : View.LAYOUT_DIRECTION_LTR;
    }

    public int getGrammaticalGender() {
        return gender;
    }

    public boolean isLayoutSizeAtLeast(int size) {
        int own = screenLayout & SCREENLAYOUT_SIZE_MASK;
        return own != SCREENLAYOUT_SIZE_UNDEFINED && own >= size;
    }

    public boolean isNightModeActive() {
        return (uiMode & UI_MODE_NIGHT_MASK) == UI_MODE_NIGHT_YES;
    }

    public boolean isScreenRound() {
        return (screenLayout & SCREENLAYOUT_ROUND_MASK) == SCREENLAYOUT_ROUND_YES;
    }

    public boolean isScreenHdr() {
        return (colorMode & COLOR_MODE_HDR_MASK) == COLOR_MODE_HDR_YES;
    }

    public boolean isScreenWideColorGamut() {
        return (colorMode & COLOR_MODE_WIDE_COLOR_GAMUT_MASK) == COLOR_MODE_WIDE_COLOR_GAMUT_YES;
    }

    /** Returns what {@link #updateFrom} would change. */
    public int diff(Configuration delta) {
        int changes = 0;
        if (delta.fontScale > 0 && delta.fontScale != fontScale) changes |= CONFIG_FONT_SCALE;
        boolean hasWeight = delta.fontWeightAdjustment != FONT_WEIGHT_ADJUSTMENT_UNDEFINED;
        if (hasWeight && delta.fontWeightAdjustment != fontWeightAdjustment) changes |= CONFIG_FONT_WEIGHT_ADJUSTMENT;
        if (!delta.getLocales().isEmpty() && !delta.getLocales().equals(getLocales())) changes |=
            CONFIG_LOCALE | CONFIG_LAYOUT_DIRECTION;
        int[] own = aspects();
        int[] wanted = delta.aspects();
        for (int i = 0; i < own.length; i++) {
            if (wanted[i] != 0 && wanted[i] != own[i]) changes |= CHANGES[i];
        }
        return changes;
    }

    /** Takes what another configuration defines, and returns what has changed. */
    public int updateFrom(Configuration delta) {
        int changes = diff(delta);
        if ((changes & CONFIG_FONT_SCALE) != 0) fontScale = delta.fontScale;
        if ((changes & CONFIG_FONT_WEIGHT_ADJUSTMENT) != 0) fontWeightAdjustment = delta.fontWeightAdjustment;
        if ((changes & CONFIG_LOCALE) != 0) setLocales(delta.getLocales());
        int[] merged = aspects();
        int[] wanted = delta.aspects();
        for (int i = 0; i < merged.length; i++) {
            if (wanted[i] != 0) merged[i] = wanted[i];
        }
        setAspects(merged);
        return changes;
    }

    public static Configuration generateDelta(Configuration base, Configuration change) {
        Configuration delta = new Configuration();
        if (base.fontScale != change.fontScale) delta.fontScale = change.fontScale;
        if (base.fontWeightAdjustment != change.fontWeightAdjustment) delta.fontWeightAdjustment =
            change.fontWeightAdjustment;
        if (!base.getLocales().equals(change.getLocales())) delta.setLocales(change.getLocales());
        int[] old = base.aspects();
        int[] changed = change.aspects();
        for (int i = 0; i < old.length; i++) {
            if (changed[i] == old[i]) changed[i] = 0;
        }
        delta.setAspects(changed);
        return delta;
    }

    public static boolean needNewResources(int changes, int interesting) {
        return (changes & (interesting | CONFIG_FONT_SCALE)) != 0;
    }

    @Override
    public int compareTo(Configuration other) {
        int[] own = aspects();
        int[] others = other.aspects();
        int first = Arrays.mismatch(own, others);
        if (fontScale != other.fontScale) return Float.compare(fontScale, other.fontScale);
        int byLocales = compare(getLocales(), other.getLocales());
        if (first >= 0 && (first < BEFORE_LOCALES || byLocales == 0)) return own[first] - others[first];
        return byLocales != 0 ? byLocales : Integer.compare(fontWeightAdjustment, other.fontWeightAdjustment);
    }

    /** Puts an empty list last. */
    private static int compare(LocaleList a, LocaleList b) {
        if (a.isEmpty() || b.isEmpty()) return Boolean.compare(a.isEmpty(), b.isEmpty());
        for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
            int order = Arrays.compare(partsOf(a.get(i)), partsOf(b.get(i)));
            if (order != 0) return order;
        }
        return a.size() - b.size();
    }

    private static String[] partsOf(Locale l) {
        return new String[] { l.getLanguage(), l.getCountry(), l.getVariant(), l.toLanguageTag() };
    }

    public boolean equals(Configuration other) {
        return other != null && compareTo(other) == 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Configuration configuration && equals(configuration);
    }

    @Override
    public int hashCode() {
        return Objects.hash(fontScale, fontWeightAdjustment, getLocales(), Arrays.hashCode(aspects()));
    }

    @Override
    public String toString() {
        String shape = orientation == ORIENTATION_LANDSCAPE ? "land" : "port";
        return "{%s %smcc%smnc %s sw%sdp w%sdp h%sdp %sdpi %s%s}".formatted(
            fontScale,
            mcc,
            mnc,
            getLocales(),
            smallestScreenWidthDp,
            screenWidthDp,
            screenHeightDp,
            densityDpi,
            orientation == ORIENTATION_UNDEFINED ? "?orien" : shape,
            isNightModeActive() ? " night" : ""
        );
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeFloat(fontScale);
        out.writeInt(fontWeightAdjustment);
        getLocales().writeToParcel(out, flags);
        out.writeIntArray(aspects());
    }

    public void readFromParcel(Parcel in) {
        fontScale = in.readFloat();
        fontWeightAdjustment = in.readInt();
        setLocales(LocaleList.CREATOR.createFromParcel(in));
        setAspects(in.createIntArray());
    }

    private static Configuration read(Parcel in) {
        Configuration configuration = new Configuration();
        configuration.readFromParcel(in);
        return configuration;
    }
}
