package android.internal.search;

/**
 * M. F. Porter's algorithm for stripping English suffixes (1980). A stem's measure is how often a vowel in it is
 * followed by a consonant: 0 for "tree", 1 for "trouble", 2 for "private". A rule applies only if it leaves enough.
 */
final class Porter {

    private static final int SHORTEST = 3;
    private static final int LONGEST = 20;

    // In a step, the first rule whose suffix the word has is the only one that is tried.
    private static final String[] PLURALS = rules("sses>ss ies>i ss>ss s>");
    private static final String[] DOUBLE_SUFFIXES = rules(
        "ational>ate tional>tion enci>ence anci>ance izer>ize logi>log bli>ble alli>al entli>ent eli>e ousli>ous " +
            "ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive biliti>ble"
    );
    private static final String[] SUFFIXES = rules("icate>ic ative> alize>al iciti>ic ical>ic ful> ness>");
    private static final String[] ENDINGS = rules(
        "al> ance> ence> er> ic> able> ible> ant> ement> ment> ent> ou> ism> ate> iti> ous> ive> ize>"
    );

    private Porter() {}

    /** Returns suffixes, each before its replacement. */
    private static String[] rules(String text) {
        return text.split("[ >]", -1);
    }

    static String stem(String word) {
        boolean isPlain = word.chars().allMatch(c -> c >= 'a' && c <= 'z');
        if (!isPlain || word.length() < SHORTEST || word.length() > LONGEST) return shortened(word);
        String stem = withoutTense(apply(PLURALS, word, 0));
        if (stem.endsWith("y") && hasVowel(cut(stem, 1))) stem = cut(stem, 1) + "i";
        stem = apply(SUFFIXES, apply(DOUBLE_SUFFIXES, stem, 1), 1);
        boolean isAction = stem.endsWith("sion") || stem.endsWith("tion");
        stem = apply(isAction ? rules("ion>") : ENDINGS, stem, 2);
        if (stem.endsWith("e") && measure(cut(stem, 1)) > 0 && !isShort(cut(stem, 1))) stem = cut(stem, 1);
        return stem.endsWith("ll") && measure(stem) > 1 ? cut(stem, 1) : stem;
    }

    /** Of a long word that it cannot stem, SQLite keeps both ends. */
    private static String shortened(String word) {
        int kept = word.chars().anyMatch(c -> c >= '0' && c <= '9') ? 3 : 10;
        return word.length() <= 2 * kept ? word : word.substring(0, kept) + word.substring(word.length() - kept);
    }

    private static String apply(String[] rules, String word, int leastMeasure) {
        for (int i = 0; i < rules.length; i += 2) {
            if (!word.endsWith(rules[i])) continue;
            String stem = cut(word, rules[i].length());
            return measure(stem) >= leastMeasure ? stem + rules[i + 1] : word;
        }
        return word;
    }

    private static String withoutTense(String word) {
        if (word.endsWith("eed")) return apply(rules("eed>ee"), word, 1);
        String stem = apply(rules("ed> ing>"), word, 0);
        if (stem.equals(word) || !hasVowel(stem)) return word;
        if (stem.endsWith("at") || stem.endsWith("bl") || stem.endsWith("iz") || isShort(stem)) return stem + "e";
        char last = stem.charAt(stem.length() - 1);
        boolean isDoubled = stem.endsWith("" + last + last) && shape(stem).endsWith("c");
        return isDoubled && "lsz".indexOf(last) < 0 ? cut(stem, 1) : stem;
    }

    private static String cut(String word, int count) {
        return word.substring(0, word.length() - count);
    }

    /** Writes v for each vowel and c for each consonant. After a consonant, y is a vowel. */
    private static String shape(String word) {
        char[] shape = new char[word.length()];
        for (int i = 0; i < shape.length; i++) {
            boolean isVowel =
                "aeiou".indexOf(word.charAt(i)) >= 0 || (word.charAt(i) == 'y' && i > 0 && shape[i - 1] == 'c');
            shape[i] = isVowel ? 'v' : 'c';
        }
        return new String(shape);
    }

    private static boolean hasVowel(String stem) {
        return shape(stem).contains("v");
    }

    private static int measure(String stem) {
        return shape(stem).split("vc", -1).length - 1;
    }

    /** Such a stem, as "hop", needs a final e to be read as in "hope". */
    private static boolean isShort(String stem) {
        return measure(stem) == 1 && shape(stem).endsWith("cvc") && "wxy".indexOf(stem.charAt(stem.length() - 1)) < 0;
    }
}
