package android.widget;

import android.database.Cursor;
import android.database.DataSetObserver;
import java.text.Collator;
import java.util.Objects;

/** Finds where each letter starts in a sorted column. */
public class AlphabetIndexer extends DataSetObserver implements SectionIndexer {

    protected Cursor mDataCursor;
    protected int mColumnIndex;
    protected CharSequence mAlphabet;

    private final String[] letters;
    private final Collator collator = Collator.getInstance();

    public AlphabetIndexer(Cursor cursor, int column, CharSequence alphabet) {
        mDataCursor = cursor;
        mColumnIndex = column;
        mAlphabet = alphabet;
        letters = alphabet
            .chars()
            .mapToObj(Character::toString)
            .toArray(String[]::new);
        collator.setStrength(Collator.PRIMARY);
    }

    public void setCursor(Cursor cursor) {
        mDataCursor = cursor;
    }

    @Override
    public Object[] getSections() {
        return letters;
    }

    protected int compare(String word, String letter) {
        return collator.compare(word.isEmpty() ? " " : word.substring(0, 1), letter);
    }

    /** Leaves the cursor where it was. */
    private String wordAt(int position) {
        int before = mDataCursor.getPosition();
        mDataCursor.moveToPosition(position);
        String word = mDataCursor.getString(mColumnIndex);
        mDataCursor.moveToPosition(before);
        return Objects.toString(word, "");
    }

    @Override
    public int getPositionForSection(int section) {
        if (mDataCursor == null || section <= 0) return 0;
        String letter = letters[Math.min(section, letters.length - 1)];
        int low = 0;
        int high = mDataCursor.getCount();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (compare(wordAt(middle), letter) < 0) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    @Override
    public int getSectionForPosition(int position) {
        String word = wordAt(position);
        for (int section = 0; section < letters.length; section++) {
            if (compare(word, letters[section]) == 0) return section;
        }
        return 0;
    }
}
