package android.icu.util;

import java.io.Serializable;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** ICU's locale, around the JDK's. It has today's codes for every language. */
@SuppressWarnings("serial")
public final class ULocale implements Comparable<ULocale>, Serializable {

    public static final ULocale CANADA = new ULocale(Locale.CANADA);
    public static final ULocale CANADA_FRENCH = new ULocale(Locale.CANADA_FRENCH);
    public static final ULocale CHINESE = new ULocale(Locale.CHINESE);
    public static final ULocale ENGLISH = new ULocale(Locale.ENGLISH);
    public static final ULocale FRANCE = new ULocale(Locale.FRANCE);
    public static final ULocale FRENCH = new ULocale(Locale.FRENCH);
    public static final ULocale GERMAN = new ULocale(Locale.GERMAN);
    public static final ULocale GERMANY = new ULocale(Locale.GERMANY);
    public static final ULocale ITALIAN = new ULocale(Locale.ITALIAN);
    public static final ULocale ITALY = new ULocale(Locale.ITALY);
    public static final ULocale JAPAN = new ULocale(Locale.JAPAN);
    public static final ULocale JAPANESE = new ULocale(Locale.JAPANESE);
    public static final ULocale KOREA = new ULocale(Locale.KOREA);
    public static final ULocale KOREAN = new ULocale(Locale.KOREAN);
    public static final ULocale ROOT = new ULocale(Locale.ROOT);
    public static final ULocale UK = new ULocale(Locale.UK);
    public static final ULocale US = new ULocale(Locale.US);
    public static final ULocale CHINA = new ULocale("zh_Hans_CN");
    public static final ULocale PRC = new ULocale("zh_Hans_CN");
    public static final ULocale TAIWAN = new ULocale("zh_Hant_TW");
    public static final ULocale SIMPLIFIED_CHINESE = new ULocale("zh_Hans");
    public static final ULocale TRADITIONAL_CHINESE = new ULocale("zh_Hant");

    private final Locale jdk;

    private ULocale(Locale jdk) {
        this.jdk = jdk;
    }

    public ULocale(String id) {
        this(parse(id));
    }

    public ULocale(String language, String country) {
        this(language + "_" + country);
    }

    private static Locale parse(String id) {
        if (id.contains("@")) throw new UnsupportedOperationException("dextab's ULocale lacks keywords, as in " + id);
        return Locale.forLanguageTag(id.replace('_', '-'));
    }

    public static ULocale forLocale(Locale locale) {
        return locale == null ? null : new ULocale(locale);
    }

    public static ULocale forLanguageTag(String tag) {
        return new ULocale(Locale.forLanguageTag(tag));
    }

    public static ULocale getDefault() {
        return new ULocale(Locale.getDefault());
    }

    public Locale toLocale() {
        return jdk;
    }

    public String getLanguage() {
        return jdk.getLanguage().isEmpty() ? "" : jdk.toLanguageTag().split("-")[0];
    }

    public String getScript() {
        return jdk.getScript();
    }

    public String getCountry() {
        return jdk.getCountry();
    }

    public String getVariant() {
        return jdk.getVariant();
    }

    public String getISO3Language() {
        return jdk.getISO3Language();
    }

    public String getISO3Country() {
        return jdk.getISO3Country();
    }

    public String toLanguageTag() {
        return jdk.toLanguageTag();
    }

    public String getUnicodeLocaleType(String key) {
        return jdk.getUnicodeLocaleType(key);
    }

    public String getDisplayLanguage() {
        return jdk.getDisplayLanguage();
    }

    public String getDisplayLanguage(ULocale in) {
        return jdk.getDisplayLanguage(in.jdk);
    }

    public String getDisplayCountry() {
        return jdk.getDisplayCountry();
    }

    public String getDisplayCountry(ULocale in) {
        return jdk.getDisplayCountry(in.jdk);
    }

    public String getDisplayScript() {
        return jdk.getDisplayScript();
    }

    public String getDisplayScript(ULocale in) {
        return jdk.getDisplayScript(in.jdk);
    }

    public String getDisplayName() {
        return jdk.getDisplayName();
    }

    public String getDisplayName(ULocale in) {
        return jdk.getDisplayName(in.jdk);
    }

    public String getBaseName() {
        return (
            getLanguage() +
            Stream.of(getScript(), getCountry(), getVariant())
                .filter(part -> !part.isEmpty())
                .map(part -> "_" + part)
                .collect(Collectors.joining())
        );
    }

    public String getName() {
        return getBaseName();
    }

    public boolean isRightToLeft() {
        return android.text.TextUtils.getLayoutDirectionFromLocale(jdk) == android.util.LayoutDirection.RTL;
    }

    @Override
    public int compareTo(ULocale other) {
        return Integer.signum(getName().compareTo(other.getName()));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ULocale locale && jdk.equals(locale.jdk);
    }

    @Override
    public int hashCode() {
        return jdk.hashCode();
    }

    @Override
    public String toString() {
        return getName();
    }
}
