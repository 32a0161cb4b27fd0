package android.content.res;

import java.util.Arrays;

/** The styles that have been applied to a theme, in order. It does not change. */
final class Styles {

    static final Styles NONE = new Styles(new int[0]);

    /** For each style, its ID, and 1 if it was forced. */
    final int[] words;

    private Styles(int[] words) {
        this.words = words;
    }

    /** Adds a style. Of two forced uses of one style only the later counts, and of two others only the earlier. */
    Styles with(int style, boolean force) {
        int[] added = Arrays.copyOf(words, words.length + 2);
        for (int i = 0; i < words.length; i += 2) {
            if (words[i] != style || (words[i + 1] != 0) != force) continue;
            if (!force) return this;
            added = words.clone();
            System.arraycopy(words, i + 2, added, i, words.length - i - 2);
        }
        added[added.length - 2] = style;
        added[added.length - 1] = force ? 1 : 0;
        return new Styles(added);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Styles styles && Arrays.equals(words, styles.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }
}
