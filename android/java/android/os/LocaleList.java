package android.os;

import android.internal.Scripts;
import android.internal.SimpleCreator;
import android.text.TextUtils;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

public final class LocaleList implements Parcelable {

    public static final Creator<LocaleList> CREATOR = new SimpleCreator<>(
        in -> forLanguageTags(in.readString()),
        LocaleList[]::new
    );
    private static final LocaleList EMPTY = new LocaleList();
    private static final Set<String> PSEUDO_LOCALES = Set.of("en-XA", "ar-XB");

    private static LocaleList chosen = EMPTY;

    private final List<Locale> locales;

    public LocaleList(Locale... locales) {
        this.locales = List.copyOf(new LinkedHashSet<>(List.of(locales)));
    }

    public static LocaleList getEmptyLocaleList() {
        return EMPTY;
    }

    public static LocaleList forLanguageTags(String tags) {
        if (tags == null || tags.isEmpty()) return EMPTY;
        String[] parts = tags.split(",");
        Locale[] locales = new Locale[parts.length];
        for (int i = 0; i < parts.length; i++) locales[i] = Locale.forLanguageTag(parts[i]);
        return new LocaleList(locales);
    }

    /** The default locale comes first, wherever it was set. */
    public static synchronized LocaleList getDefault() {
        if (Locale.getDefault().equals(chosen.get(0))) return chosen;
        List<Locale> all = new ArrayList<>(chosen.locales);
        all.add(0, Locale.getDefault());
        return new LocaleList(all.toArray(new Locale[0]));
    }

    public static LocaleList getAdjustedDefault() {
        return getDefault();
    }

    public static synchronized void setDefault(LocaleList list) {
        if (list.isEmpty()) throw new IllegalArgumentException("locales is empty");
        Locale.setDefault(list.get(0));
        chosen = list;
    }

    public Locale get(int index) {
        return index >= 0 && index < size() ? locales.get(index) : null;
    }

    public int size() {
        return locales.size();
    }

    public boolean isEmpty() {
        return locales.isEmpty();
    }

    public int indexOf(Locale locale) {
        return locale == null ? -1 : locales.indexOf(locale);
    }

    public String toLanguageTags() {
        StringJoiner tags = new StringJoiner(",");
        for (Locale locale : locales) tags.add(locale.toLanguageTag());
        return tags.toString();
    }

    public Locale getFirstMatch(String[] supportedTags) {
        for (Locale locale : locales) {
            for (String tag : supportedTags) {
                if (matchesLanguageAndScript(Locale.forLanguageTag(tag), locale)) return locale;
            }
        }
        return get(0);
    }

    public static boolean isPseudoLocale(android.icu.util.ULocale locale) {
        return locale != null && PSEUDO_LOCALES.contains(locale.toLanguageTag());
    }

    public static boolean matchesLanguageAndScript(Locale supported, Locale desired) {
        if (supported.equals(desired)) return true;
        if (PSEUDO_LOCALES.contains(supported.toLanguageTag()) || PSEUDO_LOCALES.contains(desired.toLanguageTag())) {
            return false;
        }
        return (
            supported.getLanguage().equals(desired.getLanguage()) && Scripts.of(supported).equals(Scripts.of(desired))
        );
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LocaleList list && locales.equals(list.locales);
    }

    @Override
    public int hashCode() {
        return locales.hashCode();
    }

    @Override
    public String toString() {
        return "[" + TextUtils.join(",", locales) + "]";
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeString(toLanguageTags());
    }
}
