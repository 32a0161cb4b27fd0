package android.view;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.SystemClock;
import android.text.TextUtils;
import android.util.AndroidRuntimeException;
import android.util.SparseArray;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Every keyboard is a full one, with the layout of the United States. */
public class KeyCharacterMap implements Parcelable {

    public static final char HEX_INPUT = 61184;
    public static final char PICKER_DIALOG_INPUT = 61185;
    public static final int VIRTUAL_KEYBOARD = -1;
    public static final int BUILT_IN_KEYBOARD = 0;
    public static final int MODIFIER_BEHAVIOR_CHORDED = 0;
    public static final int MODIFIER_BEHAVIOR_CHORDED_OR_TOGGLED = 1;
    public static final int NUMERIC = 1;
    public static final int PREDICTIVE = 2;
    public static final int ALPHA = 3;
    public static final int FULL = 4;
    public static final int SPECIAL_FUNCTION = 5;
    public static final int COMBINING_ACCENT_MASK = 0x7fffffff;
    public static final int COMBINING_ACCENT = 0x80000000;
    public static final Creator<KeyCharacterMap> CREATOR = new SimpleCreator<>(
        in -> load(in.readInt()),
        KeyCharacterMap[]::new
    );
    private static final int NOT_TYPING = KeyEvent.META_CTRL_ON | KeyEvent.META_ALT_ON | KeyEvent.META_META_ON;
    /** The accents of dead keys, and for each the low byte of its combining mark, from U+0300 on. */
    private static final String ACCENTS =
        "`\u02cb\u00b4'^\u02c6~\u02dc\u00af\u02d8\u02d9\u00a8\"\u02da\u02dd\u02c7\u00b8\u02db";
    private static final int[] MARKS = { 0, 0, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 8, 0xa, 0xb, 0xc, 0x27, 0x28 };
    private static final int NUMPAD_KEYS = 20;
    /** What each key types: by itself, and with Shift. */
    private static final SparseArray<String> KEYS = new SparseArray<>();

    static {
        addKeys(KeyEvent.KEYCODE_0, "0123456789*#", ")!@#$%^&*(*#");
        addKeys(KeyEvent.KEYCODE_A, "abcdefghijklmnopqrstuvwxyz,.", "ABCDEFGHIJKLMNOPQRSTUVWXYZ<>");
        addKeys(KeyEvent.KEYCODE_TAB, "\t ", "\t ");
        addKeys(KeyEvent.KEYCODE_ENTER, "\n", "\n");
        addKeys(KeyEvent.KEYCODE_GRAVE, "`-=[]\\;'/@", "~_+{}|:\"?@");
        addKeys(KeyEvent.KEYCODE_PLUS, "+", "+");
        addKeys(KeyEvent.KEYCODE_NUMPAD_0, "0123456789/*-+.,\n=()", "0123456789/*-+.,\n=()");
    }

    private static final KeyCharacterMap LAYOUT = new KeyCharacterMap();

    public static class KeyData {

        public static final int META_LENGTH = 4;

        public char displayLabel;
        public char number;
        public char[] meta = new char[META_LENGTH];
    }

    public static class UnavailableException extends AndroidRuntimeException {

        public UnavailableException(String message) {
            super(message);
        }
    }

    private KeyCharacterMap() {}

    private static void addKeys(int firstCode, String plain, String shifted) {
        for (int i = 0; i < plain.length(); i++) KEYS.put(firstCode + i, "" + plain.charAt(i) + shifted.charAt(i));
    }

    public static KeyCharacterMap load(int deviceId) {
        return LAYOUT;
    }

    public static boolean deviceHasKey(int code) {
        return KEYS.contains(code) || code == KeyEvent.KEYCODE_BACK || code == KeyEvent.KEYCODE_HOME;
    }

    public static boolean[] deviceHasKeys(int[] codes) {
        boolean[] has = new boolean[codes.length];
        for (int i = 0; i < has.length; i++) has[i] = deviceHasKey(codes[i]);
        return has;
    }

    public int getKeyboardType() {
        return FULL;
    }

    public int getModifierBehavior() {
        return MODIFIER_BEHAVIOR_CHORDED;
    }

    public int get(int code, int metaState) {
        int meta = KeyEvent.normalizeMetaState(metaState);
        if ((meta & NOT_TYPING) != 0 || !KEYS.contains(code)) return 0;
        boolean isLocked = (meta & KeyEvent.META_CAPS_LOCK_ON) != 0 && Character.isLetter(KEYS.get(code).charAt(0));
        return KEYS.get(code).charAt(((meta & KeyEvent.META_SHIFT_ON) != 0) != isLocked ? 1 : 0);
    }

    public char getDisplayLabel(int code) {
        return Character.toUpperCase((char) get(code, 0));
    }

    public char getNumber(int code) {
        char c = (char) get(code, 0);
        return "0123456789()#*-+,.':;/".indexOf(c) >= 0 ? c : 0;
    }

    public boolean isPrintingKey(int code) {
        return TextUtils.isGraphic(getDisplayLabel(code));
    }

    public char getMatch(int code, char[] wanted) {
        return getMatch(code, wanted, 0);
    }

    public char getMatch(int code, char[] wanted, int metaState) {
        if (wanted == null) throw new IllegalArgumentException("chars must not be null.");
        for (char c : ((char) get(code, metaState) + KEYS.get(code, "")).toCharArray()) {
            if (c != 0 && new String(wanted).indexOf(c) >= 0) return c;
        }
        return 0;
    }

    public boolean getKeyData(int code, KeyData into) {
        if (into.meta.length < KeyData.META_LENGTH) throw new IndexOutOfBoundsException(
            "results.meta.length must be >= " + KeyData.META_LENGTH
        );
        if (!KEYS.contains(code)) return false;
        into.displayLabel = getDisplayLabel(code);
        into.number = getNumber(code);
        // The two low bits of a state are Shift and Alt.
        for (int i = 0; i < KeyData.META_LENGTH; i++) into.meta[i] = (char) get(code, i);
        return true;
    }

    /** Returns null if the keyboard cannot type them all. */
    public KeyEvent[] getEvents(char[] text) {
        if (text == null) throw new IllegalArgumentException("chars must not be null.");
        List<KeyEvent> events = new ArrayList<>();
        long now = SystemClock.uptimeMillis();
        for (char c : text) {
            int index = 0;
            while (index < KEYS.size() - NUMPAD_KEYS && KEYS.valueAt(index).indexOf(c) < 0) index++;
            if (KEYS.valueAt(index).indexOf(c) < 0) return null;
            int meta = KEYS.valueAt(index).charAt(0) == c ? 0 : KeyEvent.META_SHIFT_ON | KeyEvent.META_SHIFT_LEFT_ON;
            if (meta != 0) events.add(event(now, KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_SHIFT_LEFT, meta));
            events.add(event(now, KeyEvent.ACTION_DOWN, KEYS.keyAt(index), meta));
            events.add(event(now, KeyEvent.ACTION_UP, KEYS.keyAt(index), meta));
            if (meta != 0) events.add(event(now, KeyEvent.ACTION_UP, KeyEvent.KEYCODE_SHIFT_LEFT, 0));
        }
        return events.toArray(new KeyEvent[0]);
    }

    private static KeyEvent event(long time, int action, int code, int meta) {
        return new KeyEvent(time, time, action, code, 0, meta, VIRTUAL_KEYBOARD, 0, 0, InputDevice.SOURCE_KEYBOARD);
    }

    public static int getDeadChar(int accent, int c) {
        if (c == accent || c == ' ') return accent;
        int index = ACCENTS.indexOf(accent);
        if (index < 0) return 0;
        char mark = (char) (0x300 + MARKS[index]);
        String composed = Normalizer.normalize(Character.toString(c) + mark, Normalizer.Form.NFC);
        return composed.length() == 1 ? composed.charAt(0) : 0;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeInt(VIRTUAL_KEYBOARD);
    }
}
