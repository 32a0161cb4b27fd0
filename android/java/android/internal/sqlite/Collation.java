package android.internal.sqlite;

import java.text.Collator;
import java.text.ParseException;
import java.text.RuleBasedCollator;
import java.util.Comparator;
import java.util.Locale;

/**
 * Android's two collations. A device has them from ICU. These use the JDK's rules, changed where those differ most:
 * they pass over spaces and hyphens, and know the cases of the Latin alphabet only.
 */
public final class Collation implements Comparator<String> {

    private final Locale locale;
    private final int strength;
    /** It is slow to make, and most databases never need it. */
    private Collator collator;

    private Collation(Locale locale, int strength) {
        this.locale = locale;
        this.strength = strength;
    }

    /** Neither case nor accents count in it. */
    public static Collation localized(Locale locale) {
        return new Collation(locale, Collator.PRIMARY);
    }

    static Collation unicode() {
        return new Collation(Locale.ROOT, Collator.TERTIARY);
    }

    private synchronized Collator collator() {
        if (collator != null) return collator;
        String rules = ((RuleBasedCollator) Collator.getInstance(locale)).getRules();
        try {
            collator = new RuleBasedCollator(rules.replace("<'_'", "<'\t'<'\n'<' '<'_'<'-'"));
        } catch (ParseException e) {
            throw new InternalError(e);
        }
        collator.setStrength(strength);
        collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
        return collator;
    }

    @Override
    public int compare(String left, String right) {
        int order = collator().compare(left.toLowerCase(locale), right.toLowerCase(locale));
        return order != 0 || strength == Collator.PRIMARY ? order : collator().compare(left, right);
    }

    /** Returns bytes that sort as the text does, if case does not count. */
    public byte[] keyOf(String text) {
        return collator().getCollationKey(text.toLowerCase(locale)).toByteArray();
    }
}
