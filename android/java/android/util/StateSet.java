package android.util;

import java.util.Arrays;

/** In a specification, a positive state must be there and a negative one must not. A zero ends either kind of list. */
public class StateSet {

    public static final int[] WILD_CARD = {};
    public static final int[] NOTHING = { 0 };

    private StateSet() {}

    public static boolean isWildCard(int[] states) {
        return states.length == 0 || states[0] == 0;
    }

    public static boolean stateSetMatches(int[] specification, int[] states) {
        if (states == null) return specification == null || isWildCard(specification);
        for (int wanted : specification) {
            if (wanted == 0) break;
            if (has(states, Math.abs(wanted)) != wanted > 0) return false;
        }
        return true;
    }

    public static boolean stateSetMatches(int[] specification, int state) {
        return stateSetMatches(specification, new int[] { state });
    }

    private static boolean has(int[] states, int wanted) {
        for (int state : states) {
            if (state == 0) break;
            if (state == wanted) return true;
        }
        return false;
    }

    public static int[] trimStateSet(int[] states, int size) {
        if (size > states.length) throw new ArrayIndexOutOfBoundsException(size);
        return size == states.length ? states : Arrays.copyOf(states, size);
    }

    public static String dump(int[] states) {
        StringBuilder letters = new StringBuilder();
        for (int state : states) {
            letters.append(
                switch (state) {
                    case android.R.attr.state_window_focused -> "W ";
                    case android.R.attr.state_pressed -> "P ";
                    case android.R.attr.state_selected -> "S ";
                    case android.R.attr.state_focused -> "F ";
                    case android.R.attr.state_enabled -> "E ";
                    case android.R.attr.state_checked -> "C ";
                    case android.R.attr.state_activated -> "A ";
                    case android.R.attr.state_hovered -> "H ";
                    default -> "";
                }
            );
        }
        return letters.toString();
    }
}
