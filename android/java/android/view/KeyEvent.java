package android.view;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.HashSet;
import java.util.Set;

/** Of the key codes, only those that the framework uses are declared here. The API's table has the rest. */
public class KeyEvent extends InputEvent implements Parcelable {

    public static final int ACTION_DOWN = 0;
    public static final int KEYCODE_UNKNOWN = 0;
    public static final int ACTION_UP = 1;
    public static final int FLAG_WOKE_HERE = 0x1;
    public static final int META_SHIFT_ON = 1;
    public static final int ACTION_MULTIPLE = 2;
    public static final int FLAG_SOFT_KEYBOARD = 0x2;
    public static final int KEYCODE_SOFT_RIGHT = 2;
    public static final int META_ALT_ON = 2;
    public static final int KEYCODE_HOME = 3;
    public static final int FLAG_KEEP_TOUCH_MODE = 0x4;
    public static final int KEYCODE_BACK = 4;
    public static final int META_SYM_ON = 4;
    public static final int KEYCODE_CALL = 5;
    public static final int KEYCODE_ENDCALL = 6;
    public static final int KEYCODE_0 = 7;
    public static final int FLAG_FROM_SYSTEM = 0x8;
    public static final int META_FUNCTION_ON = 8;
    public static final int FLAG_EDITOR_ACTION = 0x10;
    public static final int KEYCODE_9 = 16;
    public static final int META_ALT_LEFT_ON = 16;
    public static final int KEYCODE_DPAD_UP = 19;
    public static final int KEYCODE_DPAD_DOWN = 20;
    public static final int KEYCODE_DPAD_LEFT = 21;
    public static final int KEYCODE_DPAD_RIGHT = 22;
    public static final int KEYCODE_DPAD_CENTER = 23;
    public static final int KEYCODE_VOLUME_UP = 24;
    public static final int KEYCODE_VOLUME_DOWN = 25;
    public static final int KEYCODE_POWER = 26;
    public static final int KEYCODE_CAMERA = 27;
    public static final int KEYCODE_A = 29;
    public static final int KEYCODE_C = 31;
    public static final int FLAG_CANCELED = 0x20;
    public static final int META_ALT_RIGHT_ON = 32;
    public static final int KEYCODE_V = 50;
    public static final int META_ALT_MASK = 0x32;
    public static final int KEYCODE_X = 52;
    public static final int KEYCODE_Y = 53;
    public static final int KEYCODE_Z = 54;
    public static final int KEYCODE_ALT_LEFT = 57;
    public static final int KEYCODE_ALT_RIGHT = 58;
    public static final int KEYCODE_SHIFT_LEFT = 59;
    public static final int KEYCODE_SHIFT_RIGHT = 60;
    public static final int KEYCODE_TAB = 61;
    public static final int KEYCODE_SPACE = 62;
    public static final int KEYCODE_SYM = 63;
    public static final int FLAG_VIRTUAL_HARD_KEY = 0x40;
    public static final int META_SHIFT_LEFT_ON = 64;
    public static final int KEYCODE_ENTER = 66;
    public static final int KEYCODE_DEL = 67;
    public static final int KEYCODE_GRAVE = 68;
    public static final int KEYCODE_NUM = 78;
    public static final int KEYCODE_HEADSETHOOK = 79;
    public static final int KEYCODE_FOCUS = 80;
    public static final int KEYCODE_PLUS = 81;
    public static final int KEYCODE_MENU = 82;
    public static final int KEYCODE_SEARCH = 84;
    public static final int KEYCODE_MEDIA_PLAY_PAUSE = 85;
    public static final int KEYCODE_MEDIA_FAST_FORWARD = 90;
    public static final int KEYCODE_MUTE = 91;
    public static final int KEYCODE_PAGE_UP = 92;
    public static final int KEYCODE_PAGE_DOWN = 93;
    public static final int KEYCODE_BUTTON_A = 96;
    public static final int KEYCODE_BUTTON_MODE = 110;
    public static final int KEYCODE_ESCAPE = 111;
    public static final int KEYCODE_FORWARD_DEL = 112;
    public static final int KEYCODE_CTRL_LEFT = 113;
    public static final int KEYCODE_CTRL_RIGHT = 114;
    public static final int KEYCODE_META_LEFT = 117;
    public static final int KEYCODE_META_RIGHT = 118;
    public static final int KEYCODE_FUNCTION = 119;
    public static final int KEYCODE_MOVE_HOME = 122;
    public static final int KEYCODE_MOVE_END = 123;
    public static final int KEYCODE_INSERT = 124;
    public static final int KEYCODE_MEDIA_PLAY = 126;
    public static final int KEYCODE_MEDIA_PAUSE = 127;
    public static final int FLAG_LONG_PRESS = 0x80;
    public static final int META_SHIFT_RIGHT_ON = 128;
    public static final int KEYCODE_MEDIA_RECORD = 130;
    public static final int KEYCODE_NUMPAD_0 = 144;
    public static final int KEYCODE_NUMPAD_ENTER = 160;
    public static final int KEYCODE_VOLUME_MUTE = 164;
    public static final int KEYCODE_BUTTON_1 = 188;
    public static final int META_SHIFT_MASK = 0xc1;
    public static final int KEYCODE_BUTTON_16 = 203;
    public static final int KEYCODE_BRIGHTNESS_DOWN = 220;
    public static final int KEYCODE_BRIGHTNESS_UP = 221;
    public static final int FLAG_CANCELED_LONG_PRESS = 0x100;
    public static final int FLAG_TRACKING = 0x200;
    public static final int FLAG_FALLBACK = 0x400;
    public static final int META_CTRL_ON = 0x1000;
    public static final int META_CTRL_LEFT_ON = 0x2000;
    public static final int META_CTRL_RIGHT_ON = 0x4000;
    public static final int META_CTRL_MASK = 0x7000;
    public static final int META_META_ON = 0x10000;
    public static final int META_META_LEFT_ON = 0x20000;
    public static final int META_META_RIGHT_ON = 0x40000;
    public static final int META_META_MASK = 0x70000;
    public static final int META_CAPS_LOCK_ON = 0x100000;
    public static final int META_NUM_LOCK_ON = 0x200000;
    public static final int META_SCROLL_LOCK_ON = 0x400000;
    public static final Creator<KeyEvent> CREATOR = new SimpleCreator<>(
        in -> (KeyEvent) InputEvent.CREATOR.createFromParcel(in),
        KeyEvent[]::new
    );
    private static final int MAX_KEY_CODE = 316;
    private static final int LOCKS = META_CAPS_LOCK_ON | META_NUM_LOCK_ON | META_SCROLL_LOCK_ON;
    private static final int MODIFIERS =
        META_SHIFT_MASK | META_ALT_MASK | META_CTRL_MASK | META_META_MASK | META_SYM_ON | META_FUNCTION_ON;
    /** For each modifier that has two keys: the bit for either, and the mask that has their own bits too. */
    private static final int[][] PAIRS = {
        { META_SHIFT_ON, META_SHIFT_MASK },
        { META_ALT_ON, META_ALT_MASK },
        { META_CTRL_ON, META_CTRL_MASK },
        { META_META_ON, META_META_MASK }
    };
    // MetaKeyKeyListener's bits for a modifier that stays down.
    private static final int SHIFT_LOCKED = 0x100;
    private static final int ALT_LOCKED = 0x200;
    private static final int SYM_LOCKED = 0x400;
    private static final int FLAG_START_TRACKING = 0x40000000;

    public interface Callback {
        boolean onKeyDown(int code, KeyEvent event);
        boolean onKeyLongPress(int code, KeyEvent event);
        boolean onKeyUp(int code, KeyEvent event);
        boolean onKeyMultiple(int code, int count, KeyEvent event);
    }

    public static class DispatcherState {

        private final Set<Integer> longPressed = new HashSet<>();
        private int trackedCode;
        private Object tracker;

        public void reset() {
            trackedCode = 0;
            tracker = null;
            longPressed.clear();
        }

        public void reset(Object target) {
            if (tracker != target) return;
            trackedCode = 0;
            tracker = null;
        }

        public void startTracking(KeyEvent event, Object target) {
            if (event.action != ACTION_DOWN) throw new IllegalArgumentException(
                "Can only start tracking on a down event"
            );
            trackedCode = event.code;
            tracker = target;
        }

        public boolean isTracking(KeyEvent event) {
            return trackedCode == event.code;
        }

        public void performedLongPress(KeyEvent event) {
            longPressed.add(event.code);
        }

        public void handleUpEvent(KeyEvent event) {
            if (longPressed.remove(event.code)) event.flags |= FLAG_CANCELED | FLAG_CANCELED_LONG_PRESS;
            if (!isTracking(event)) return;
            event.flags |= FLAG_TRACKING;
            reset(tracker);
        }
    }

    private final long downTime;
    private final int code;
    private final int metaState;
    private final int deviceId;
    private final int scanCode;
    private long time;
    private int action;
    private int repeatCount;
    private int flags;
    private int source;
    private String characters;

    public KeyEvent(int action, int code) {
        this(0, 0, action, code, 0);
    }

    public KeyEvent(long downTime, long time, int action, int code, int repeat) {
        this(downTime, time, action, code, repeat, 0);
    }

    public KeyEvent(long downTime, long time, int action, int code, int repeat, int metaState) {
        this(downTime, time, action, code, repeat, metaState, KeyCharacterMap.VIRTUAL_KEYBOARD, 0);
    }

    public KeyEvent(
        long downTime,
        long time,
        int action,
        int code,
        int repeat,
        int metaState,
        int deviceId,
        int scanCode
    ) {
        this(downTime, time, action, code, repeat, metaState, deviceId, scanCode, 0);
    }

    public KeyEvent(
        long downTime,
        long time,
        int action,
        int code,
        int repeat,
        int metaState,
        int deviceId,
        int scanCode,
        int flags
    ) {
        this(downTime, time, action, code, repeat, metaState, deviceId, scanCode, flags, InputDevice.SOURCE_UNKNOWN);
    }

    public KeyEvent(
        long downTime,
        long time,
        int action,
        int code,
        int repeat,
        int metaState,
        int deviceId,
        int scanCode,
        int flags,
        int source
    ) {
        this.downTime = downTime;
        this.time = time;
        this.action = action;
        this.code = code;
        repeatCount = repeat;
        this.metaState = metaState;
        this.deviceId = deviceId;
        this.scanCode = scanCode;
        this.flags = flags;
        this.source = source;
    }

    public KeyEvent(long time, String characters, int deviceId, int flags) {
        this(time, time, ACTION_MULTIPLE, KEYCODE_UNKNOWN, 0, 0, deviceId, 0, flags, InputDevice.SOURCE_KEYBOARD);
        this.characters = characters;
    }

    public KeyEvent(KeyEvent other) {
        this(other, other.time, other.repeatCount);
    }

    public KeyEvent(KeyEvent other, long time, int repeat) {
        this(
            other.downTime,
            time,
            other.action,
            other.code,
            repeat,
            other.metaState,
            other.deviceId,
            other.scanCode,
            other.flags,
            other.source
        );
        characters = other.characters;
    }

    KeyEvent(Parcel in) {
        this(
            in.readLong(),
            in.readLong(),
            in.readInt(),
            in.readInt(),
            in.readInt(),
            in.readInt(),
            in.readInt(),
            in.readInt(),
            in.readInt(),
            in.readInt()
        );
        characters = in.readString();
    }

    public static KeyEvent changeTimeRepeat(KeyEvent event, long time, int repeat) {
        return new KeyEvent(event, time, repeat);
    }

    public static KeyEvent changeTimeRepeat(KeyEvent event, long time, int repeat, int flags) {
        return changeFlags(new KeyEvent(event, time, repeat), flags);
    }

    public static KeyEvent changeAction(KeyEvent event, int action) {
        KeyEvent copy = new KeyEvent(event);
        copy.action = action;
        return copy;
    }

    public static KeyEvent changeFlags(KeyEvent event, int flags) {
        KeyEvent copy = new KeyEvent(event);
        copy.flags = flags;
        return copy;
    }

    public final int getAction() {
        return action;
    }

    public final int getKeyCode() {
        return code;
    }

    public final String getCharacters() {
        return characters;
    }

    public final int getScanCode() {
        return scanCode;
    }

    public final int getRepeatCount() {
        return repeatCount;
    }

    public final long getDownTime() {
        return downTime;
    }

    @Override
    public final long getEventTime() {
        return time;
    }

    @Override
    public final int getDeviceId() {
        return deviceId;
    }

    @Override
    public final int getSource() {
        return source;
    }

    public final void setSource(int source) {
        this.source = source;
    }

    public final int getFlags() {
        return flags;
    }

    public final boolean isCanceled() {
        return (flags & FLAG_CANCELED) != 0;
    }

    public final boolean isTracking() {
        return (flags & FLAG_TRACKING) != 0;
    }

    public final boolean isLongPress() {
        return (flags & FLAG_LONG_PRESS) != 0;
    }

    public final void startTracking() {
        flags |= FLAG_START_TRACKING;
    }

    public final boolean dispatch(Callback receiver) {
        return dispatch(receiver, null, null);
    }

    public final boolean dispatch(Callback receiver, DispatcherState state, Object target) {
        if (action == ACTION_DOWN) return dispatchDown(receiver, state, target);
        if (action == ACTION_UP) {
            if (state != null) state.handleUpEvent(this);
            return receiver.onKeyUp(code, this);
        }
        if (action != ACTION_MULTIPLE) return false;
        if (receiver.onKeyMultiple(code, repeatCount, this)) return true;
        KeyEvent once = new KeyEvent(this, time, 0);
        if (code == KEYCODE_UNKNOWN || !receiver.onKeyDown(code, changeAction(once, ACTION_DOWN))) return false;
        receiver.onKeyUp(code, changeAction(once, ACTION_UP));
        return true;
    }

    private boolean dispatchDown(Callback receiver, DispatcherState state, Object target) {
        flags &= ~FLAG_START_TRACKING;
        boolean isHandled = receiver.onKeyDown(code, this);
        if (state == null) return isHandled;
        if (isHandled && repeatCount == 0 && (flags & FLAG_START_TRACKING) != 0) {
            state.startTracking(this, target);
        } else if (isLongPress() && state.isTracking(this) && receiver.onKeyLongPress(code, this)) {
            state.performedLongPress(this);
            return true;
        }
        return isHandled;
    }

    // Modifiers.

    private boolean hasMeta(int bit) {
        return (metaState & bit) != 0;
    }

    public final int getMetaState() {
        return metaState;
    }

    public final int getModifiers() {
        return normalizeMetaState(metaState) & MODIFIERS;
    }

    public final boolean isShiftPressed() {
        return hasMeta(META_SHIFT_ON);
    }

    public final boolean isAltPressed() {
        return hasMeta(META_ALT_ON);
    }

    public final boolean isCtrlPressed() {
        return hasMeta(META_CTRL_ON);
    }

    public final boolean isMetaPressed() {
        return hasMeta(META_META_ON);
    }

    public final boolean isSymPressed() {
        return hasMeta(META_SYM_ON);
    }

    public final boolean isFunctionPressed() {
        return hasMeta(META_FUNCTION_ON);
    }

    public final boolean isCapsLockOn() {
        return hasMeta(META_CAPS_LOCK_ON);
    }

    public final boolean isNumLockOn() {
        return hasMeta(META_NUM_LOCK_ON);
    }

    public final boolean isScrollLockOn() {
        return hasMeta(META_SCROLL_LOCK_ON);
    }

    public final boolean hasNoModifiers() {
        return metaStateHasNoModifiers(metaState);
    }

    public final boolean hasModifiers(int wanted) {
        return metaStateHasModifiers(metaState, wanted);
    }

    public static int getModifierMetaStateMask() {
        return MODIFIERS;
    }

    public static int normalizeMetaState(int state) {
        int normal = state & (MODIFIERS | LOCKS);
        for (int[] pair : PAIRS) {
            if ((state & pair[1]) != 0) normal |= pair[0];
        }
        if ((state & SHIFT_LOCKED) != 0) normal |= META_CAPS_LOCK_ON;
        if ((state & ALT_LOCKED) != 0) normal |= META_ALT_ON;
        if ((state & SYM_LOCKED) != 0) normal |= META_SYM_ON;
        return normal;
    }

    public static boolean metaStateHasNoModifiers(int state) {
        return (normalizeMetaState(state) & MODIFIERS) == 0;
    }

    public static boolean metaStateHasModifiers(int state, int wanted) {
        if ((wanted & (LOCKS | SHIFT_LOCKED | ALT_LOCKED | SYM_LOCKED)) != 0) throw new IllegalArgumentException(
            "modifiers must not contain a lock"
        );
        int held = normalizeMetaState(state) & MODIFIERS;
        for (int[] pair : PAIRS) {
            int sides = pair[1] & ~pair[0];
            boolean wantsEither = (wanted & pair[0]) != 0;
            if (wantsEither && (wanted & sides) != 0) throw new IllegalArgumentException(
                "modifiers must not name a key and also its side"
            );
            held &= wantsEither ? ~sides : ~pair[0] | ((wanted & sides) == 0 ? pair[0] : 0);
        }
        return held == wanted;
    }

    // Kinds of key, and what they type.

    public static int getMaxKeyCode() {
        return MAX_KEY_CODE;
    }

    public static boolean isModifierKey(int code) {
        return switch (code) {
            case
                KEYCODE_SHIFT_LEFT,
                KEYCODE_SHIFT_RIGHT,
                KEYCODE_ALT_LEFT,
                KEYCODE_ALT_RIGHT,
                KEYCODE_CTRL_LEFT,
                KEYCODE_CTRL_RIGHT,
                KEYCODE_META_LEFT,
                KEYCODE_META_RIGHT,
                KEYCODE_SYM,
                KEYCODE_NUM,
                KEYCODE_FUNCTION -> true;
            default -> false;
        };
    }

    public static final boolean isGamepadButton(int code) {
        return (
            (code >= KEYCODE_BUTTON_A && code <= KEYCODE_BUTTON_MODE) ||
            (code >= KEYCODE_BUTTON_1 && code <= KEYCODE_BUTTON_16)
        );
    }

    public static final boolean isMediaSessionKey(int code) {
        return switch (code) {
            case KEYCODE_MEDIA_PLAY, KEYCODE_MEDIA_PAUSE, KEYCODE_MEDIA_RECORD, KEYCODE_HEADSETHOOK -> true;
            default -> code >= KEYCODE_MEDIA_PLAY_PAUSE && code <= KEYCODE_MEDIA_FAST_FORWARD;
        };
    }

    public final boolean isSystem() {
        return switch (code) {
            case
                KEYCODE_MENU,
                KEYCODE_SOFT_RIGHT,
                KEYCODE_HOME,
                KEYCODE_BACK,
                KEYCODE_CALL,
                KEYCODE_ENDCALL,
                KEYCODE_VOLUME_UP,
                KEYCODE_VOLUME_DOWN,
                KEYCODE_VOLUME_MUTE,
                KEYCODE_MUTE,
                KEYCODE_POWER,
                KEYCODE_CAMERA,
                KEYCODE_FOCUS,
                KEYCODE_SEARCH,
                KEYCODE_BRIGHTNESS_DOWN,
                KEYCODE_BRIGHTNESS_UP -> true;
            default -> isMediaSessionKey(code);
        };
    }

    public final KeyCharacterMap getKeyCharacterMap() {
        return KeyCharacterMap.load(deviceId);
    }

    public char getDisplayLabel() {
        return getKeyCharacterMap().getDisplayLabel(code);
    }

    public int getUnicodeChar() {
        return getUnicodeChar(metaState);
    }

    public int getUnicodeChar(int state) {
        return getKeyCharacterMap().get(code, state);
    }

    public boolean getKeyData(KeyCharacterMap.KeyData into) {
        return getKeyCharacterMap().getKeyData(code, into);
    }

    public char getMatch(char[] wanted) {
        return getMatch(wanted, 0);
    }

    public char getMatch(char[] wanted, int state) {
        return getKeyCharacterMap().getMatch(code, wanted, state);
    }

    public char getNumber() {
        return getKeyCharacterMap().getNumber(code);
    }

    public boolean isPrintingKey() {
        return getKeyCharacterMap().isPrintingKey(code);
    }

    public static int getDeadChar(int accent, int c) {
        return KeyCharacterMap.getDeadChar(accent, c);
    }

    public static String keyCodeToString(int code) {
        return ConstantNames.nameOf(KeyEvent.class, "KEYCODE_", code);
    }

    public static int keyCodeFromString(String name) {
        return ConstantNames.valueOf(KeyEvent.class, "KEYCODE_", name, KEYCODE_UNKNOWN);
    }

    @Override
    public String toString() {
        return (
            "KeyEvent { action=" +
            ConstantNames.nameOf(KeyEvent.class, "ACTION_", action) +
            ", keyCode=" +
            keyCodeToString(code) +
            ", metaState=" +
            metaState +
            ", repeatCount=" +
            repeatCount +
            " }"
        );
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        out.writeInt(KEY);
        out.writeLong(downTime);
        out.writeLong(time);
        for (int number : new int[] { action, code, repeatCount, metaState, deviceId, scanCode, flags, source })
            out.writeInt(number);
        out.writeString(characters);
    }
}
