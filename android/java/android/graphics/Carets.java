package android.graphics;

import android.internal.screen.Face;
import java.text.BreakIterator;
import java.util.Locale;
import java.util.Objects;

/** The places in a line of text where a cursor can stand. Positions are in ems. */
final class Carets {

    private final boolean[] isStop;
    private final float[] positions;

    Carets(String text, Face.Run run) {
        isStop = new boolean[text.length() + 1];
        positions = new float[text.length() + 1];
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(text);
        for (int at = characters.first(); at != BreakIterator.DONE; at = characters.next()) isStop[at] = true;
        int start = 0;
        while (start < text.length()) {
            int end = start + 1;
            while (end < text.length() && run.advance(end) == 0) end++;
            share(start, end, run.advance(start));
            start = end;
        }
    }

    /** Divides a cluster's width among its characters, of which a ligature has several. */
    private void share(int start, int end, float width) {
        int characters = 1;
        for (int i = start + 1; i < end; i++) characters += isStop[i] ? 1 : 0;
        for (int i = start; i < end; i++) positions[i + 1] =
            positions[i] + (i == start || isStop[i] ? width / characters : 0);
    }

    float position(int offset) {
        return positions[offset];
    }

    int nearest(int start, int end, float advance) {
        float wanted = positions[start] + advance;
        int best = start;
        for (int i = start + 1; i <= end; i++) {
            if (isStop[i] && Math.abs(positions[i] - wanted) < Math.abs(positions[best] - wanted)) best = i;
        }
        return best;
    }

    int move(int offset, int option) {
        Objects.checkIndex(option, Paint.CURSOR_AT + 1);
        if (option == Paint.CURSOR_AT) return isStop[offset] ? offset : -1;
        int step = option == Paint.CURSOR_AFTER || option == Paint.CURSOR_AT_OR_AFTER ? 1 : -1;
        boolean mustMove = option == Paint.CURSOR_AFTER || option == Paint.CURSOR_BEFORE;
        int at = mustMove ? Math.clamp(offset + step, 0, isStop.length - 1) : offset;
        while (!isStop[at]) at += step;
        return at;
    }
}
