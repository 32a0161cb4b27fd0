package android.view;

import android.graphics.Matrix;
import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** It holds samples of the pointers in the screen's coordinates, and a matrix from those to the receiver's. */
public final class MotionEvent extends InputEvent implements Parcelable {

    public static final int INVALID_POINTER_ID = -1;
    public static final int ACTION_DOWN = 0;
    public static final int AXIS_X = 0;
    public static final int CLASSIFICATION_NONE = 0;
    public static final int TOOL_TYPE_UNKNOWN = 0;
    public static final int ACTION_UP = 1;
    public static final int AXIS_Y = 1;
    public static final int BUTTON_PRIMARY = 1;
    public static final int CLASSIFICATION_AMBIGUOUS_GESTURE = 1;
    public static final int EDGE_TOP = 1;
    public static final int FLAG_WINDOW_IS_OBSCURED = 0x1;
    public static final int TOOL_TYPE_FINGER = 1;
    public static final int ACTION_MOVE = 2;
    public static final int AXIS_PRESSURE = 2;
    public static final int BUTTON_SECONDARY = 2;
    public static final int CLASSIFICATION_DEEP_PRESS = 2;
    public static final int EDGE_BOTTOM = 2;
    public static final int FLAG_WINDOW_IS_PARTIALLY_OBSCURED = 0x2;
    public static final int TOOL_TYPE_STYLUS = 2;
    public static final int ACTION_CANCEL = 3;
    public static final int AXIS_SIZE = 3;
    public static final int TOOL_TYPE_MOUSE = 3;
    public static final int ACTION_OUTSIDE = 4;
    public static final int AXIS_TOUCH_MAJOR = 4;
    public static final int BUTTON_TERTIARY = 4;
    public static final int EDGE_LEFT = 4;
    public static final int TOOL_TYPE_ERASER = 4;
    public static final int ACTION_POINTER_DOWN = 5;
    public static final int AXIS_TOUCH_MINOR = 5;
    public static final int ACTION_POINTER_UP = 6;
    public static final int AXIS_TOOL_MAJOR = 6;
    public static final int ACTION_HOVER_MOVE = 7;
    public static final int AXIS_TOOL_MINOR = 7;
    public static final int ACTION_POINTER_INDEX_SHIFT = 8;
    public static final int ACTION_SCROLL = 8;
    public static final int AXIS_ORIENTATION = 8;
    public static final int BUTTON_BACK = 8;
    public static final int EDGE_RIGHT = 8;
    public static final int ACTION_HOVER_ENTER = 9;
    public static final int AXIS_VSCROLL = 9;
    public static final int ACTION_HOVER_EXIT = 10;
    public static final int AXIS_HSCROLL = 10;
    public static final int ACTION_BUTTON_PRESS = 11;
    public static final int ACTION_BUTTON_RELEASE = 12;
    public static final int BUTTON_FORWARD = 16;
    public static final int AXIS_DISTANCE = 24;
    public static final int AXIS_TILT = 25;
    public static final int AXIS_SCROLL = 26;
    public static final int BUTTON_STYLUS_PRIMARY = 32;
    public static final int FLAG_CANCELED = 0x20;
    public static final int BUTTON_STYLUS_SECONDARY = 64;
    public static final int ACTION_MASK = 0xff;
    public static final int ACTION_POINTER_INDEX_MASK = 0xff00;
    public static final Creator<MotionEvent> CREATOR = new SimpleCreator<>(
        in -> (MotionEvent) InputEvent.CREATOR.createFromParcel(in),
        MotionEvent[]::new
    );
    private static final int AXES = 64;
    private static final int CURRENT = Integer.MIN_VALUE;
    /** By number. */
    private static final String[] ACTIONS = {
        "DOWN",
        "UP",
        "MOVE",
        "CANCEL",
        "OUTSIDE",
        "POINTER_DOWN",
        "POINTER_UP",
        "HOVER_MOVE",
        "SCROLL",
        "HOVER_ENTER",
        "HOVER_EXIT",
        "BUTTON_PRESS",
        "BUTTON_RELEASE"
    };

    public static final class PointerProperties {

        public int id = INVALID_POINTER_ID;
        public int toolType;

        public PointerProperties() {}

        public PointerProperties(PointerProperties other) {
            copyFrom(other);
        }

        public void clear() {
            copyFrom(new PointerProperties());
        }

        public void copyFrom(PointerProperties other) {
            id = other.id;
            toolType = other.toolType;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof PointerProperties that && id == that.id && toolType == that.toolType;
        }

        @Override
        public int hashCode() {
            return id | (toolType << 8);
        }
    }

    public static final class PointerCoords {

        public float x;
        public float y;
        public float pressure;
        public float size;
        public float touchMajor;
        public float touchMinor;
        public float toolMajor;
        public float toolMinor;
        public float orientation;
        /** The axes that have no field, or null. */
        private float[] others;

        public PointerCoords() {}

        public PointerCoords(PointerCoords other) {
            copyFrom(other);
        }

        public void clear() {
            copyFrom(new PointerCoords());
        }

        public void copyFrom(PointerCoords other) {
            for (int axis = AXIS_X; axis <= AXIS_ORIENTATION; axis++) setAxisValue(axis, other.getAxisValue(axis));
            others = other.others == null ? null : other.others.clone();
        }

        private static int checked(int axis) {
            if (axis < 0 || axis >= AXES) throw new IllegalArgumentException("Axis out of range.");
            return axis;
        }

        public float getAxisValue(int axis) {
            return switch (checked(axis)) {
                case AXIS_X -> x;
                case AXIS_Y -> y;
                case AXIS_PRESSURE -> pressure;
                case AXIS_SIZE -> size;
                case AXIS_TOUCH_MAJOR -> touchMajor;
                case AXIS_TOUCH_MINOR -> touchMinor;
                case AXIS_TOOL_MAJOR -> toolMajor;
                case AXIS_TOOL_MINOR -> toolMinor;
                case AXIS_ORIENTATION -> orientation;
                default -> others == null ? 0 : others[axis];
            };
        }

        public void setAxisValue(int axis, float value) {
            switch (checked(axis)) {
                case AXIS_X -> x = value;
                case AXIS_Y -> y = value;
                case AXIS_PRESSURE -> pressure = value;
                case AXIS_SIZE -> size = value;
                case AXIS_TOUCH_MAJOR -> touchMajor = value;
                case AXIS_TOUCH_MINOR -> touchMinor = value;
                case AXIS_TOOL_MAJOR -> toolMajor = value;
                case AXIS_TOOL_MINOR -> toolMinor = value;
                case AXIS_ORIENTATION -> orientation = value;
                default -> {
                    if (others == null) others = new float[AXES];
                    others[axis] = value;
                }
            }
        }
    }

    /** It is never changed, so events can share it. */
    private record Sample(long time, PointerCoords[] pointers) {}

    private final List<Sample> samples = new ArrayList<>();
    private final Matrix toLocal = new Matrix();
    private PointerProperties[] pointers;
    private long downTime;
    private int action;
    private int metaState;
    private int buttonState;
    private int actionButton;
    private int deviceId;
    private int edgeFlags;
    private int source;
    private int flags;
    private float xPrecision;
    private float yPrecision;
    private boolean isRecycled;

    private MotionEvent() {}

    MotionEvent(Parcel in) {
        downTime = in.readLong();
        action = in.readInt();
        metaState = in.readInt();
        buttonState = in.readInt();
        actionButton = in.readInt();
        deviceId = in.readInt();
        edgeFlags = in.readInt();
        source = in.readInt();
        flags = in.readInt();
        xPrecision = in.readFloat();
        yPrecision = in.readFloat();
        int[] ids = in.createIntArray();
        if (ids == null || ids.length == 0) throw new RuntimeException("Failed to read MotionEvent parcel.");
        toLocal.setValues(in.createFloatArray());
        pointers = withIds(ids, ids.length);
        for (PointerProperties pointer : pointers) pointer.toolType = in.readInt();
        for (long time : in.createLongArray()) {
            Sample sample = new Sample(time, new PointerCoords[ids.length]);
            Arrays.setAll(sample.pointers, i -> new PointerCoords());
            for (PointerCoords coords : sample.pointers) {
                for (int axis = 0; axis < AXES; axis++) coords.setAxisValue(axis, in.readFloat());
            }
            samples.add(sample);
        }
    }

    public static MotionEvent obtain(
        long downTime,
        long time,
        int action,
        int count,
        PointerProperties[] pointers,
        PointerCoords[] coords,
        int metaState,
        int buttonState,
        float xPrecision,
        float yPrecision,
        int deviceId,
        int edgeFlags,
        int source,
        int flags
    ) {
        if (count < 1) throw new IllegalArgumentException("pointerCount must be at least 1");
        MotionEvent event = new MotionEvent();
        event.pointers = copies(pointers, count, PointerProperties::new);
        event.samples.add(new Sample(time, copies(coords, count, PointerCoords::new)));
        event.downTime = downTime;
        event.action = action;
        event.metaState = metaState;
        event.buttonState = buttonState;
        event.xPrecision = xPrecision;
        event.yPrecision = yPrecision;
        event.deviceId = deviceId;
        event.edgeFlags = edgeFlags;
        event.source = source;
        event.flags = flags;
        return event;
    }

    private static <T> T[] copies(T[] items, int count, UnaryOperator<T> copy) {
        if (items == null || items.length < count) throw new IllegalArgumentException(
            "The array must hold all pointers"
        );
        T[] copies = Arrays.copyOf(items, count);
        Arrays.setAll(copies, i -> copy.apply(items[i]));
        return copies;
    }

    private static PointerProperties[] withIds(int[] ids, int count) {
        PointerProperties[] all = new PointerProperties[count];
        for (int i = 0; i < count; i++) {
            all[i] = new PointerProperties();
            all[i].id = ids[i];
        }
        return all;
    }

    private static PointerCoords[] onePointer(float x, float y, float pressure, float size) {
        PointerCoords coords = new PointerCoords();
        coords.x = x;
        coords.y = y;
        coords.pressure = pressure;
        coords.size = size;
        return new PointerCoords[] { coords };
    }

    public static MotionEvent obtain(
        long downTime,
        long time,
        int action,
        int count,
        int[] ids,
        PointerCoords[] coords,
        int metaState,
        float xPrecision,
        float yPrecision,
        int deviceId,
        int edgeFlags,
        int source,
        int flags
    ) {
        return obtain(
            downTime,
            time,
            action,
            count,
            withIds(ids, count),
            coords,
            metaState,
            0,
            xPrecision,
            yPrecision,
            deviceId,
            edgeFlags,
            source,
            flags
        );
    }

    public static MotionEvent obtain(
        long downTime,
        long time,
        int action,
        float x,
        float y,
        float pressure,
        float size,
        int metaState,
        float xPrecision,
        float yPrecision,
        int deviceId,
        int edgeFlags
    ) {
        return obtain(
            downTime,
            time,
            action,
            1,
            new int[1],
            onePointer(x, y, pressure, size),
            metaState,
            xPrecision,
            yPrecision,
            deviceId,
            edgeFlags,
            InputDevice.SOURCE_CLASS_POINTER,
            0
        );
    }

    public static MotionEvent obtain(
        long downTime,
        long time,
        int action,
        int count,
        float x,
        float y,
        float pressure,
        float size,
        int metaState,
        float xPrecision,
        float yPrecision,
        int deviceId,
        int edgeFlags
    ) {
        return obtain(
            downTime,
            time,
            action,
            x,
            y,
            pressure,
            size,
            metaState,
            xPrecision,
            yPrecision,
            deviceId,
            edgeFlags
        );
    }

    public static MotionEvent obtain(long downTime, long time, int action, float x, float y, int metaState) {
        return obtain(downTime, time, action, x, y, 1, 1, metaState, 1, 1, 0, 0);
    }

    public static MotionEvent obtainNoHistory(MotionEvent other) {
        if (other == null) throw new IllegalArgumentException("other motion event must not be null");
        MotionEvent copy = obtain(
            other.downTime,
            other.getEventTime(),
            other.action,
            other.pointers.length,
            other.pointers,
            other.sampleAt(CURRENT).pointers,
            other.metaState,
            other.buttonState,
            other.xPrecision,
            other.yPrecision,
            other.deviceId,
            other.edgeFlags,
            other.source,
            other.flags
        );
        copy.actionButton = other.actionButton;
        copy.toLocal.set(other.toLocal);
        return copy;
    }

    public static MotionEvent obtain(MotionEvent other) {
        MotionEvent copy = obtainNoHistory(other);
        copy.samples.addAll(0, other.samples.subList(0, other.getHistorySize()));
        return copy;
    }

    public void recycle() {
        if (isRecycled) throw new RuntimeException(this + " recycled twice!");
        isRecycled = true;
    }

    public void addBatch(long time, float x, float y, float pressure, float size, int metaState) {
        addBatch(time, onePointer(x, y, pressure, size), metaState);
    }

    public void addBatch(long time, PointerCoords[] coords, int moreMetaState) {
        Matrix toScreen = new Matrix();
        toLocal.invert(toScreen);
        samples.add(new Sample(time, copies(coords, pointers.length, local -> mapped(local, toScreen))));
        metaState |= moreMetaState;
    }

    private static PointerCoords mapped(PointerCoords coords, Matrix matrix) {
        if (matrix.isIdentity()) return new PointerCoords(coords);
        PointerCoords moved = new PointerCoords(coords);
        float[] point = { coords.x, coords.y };
        // The orientation is an angle from straight up, clockwise.
        float[] direction = { (float) Math.sin(coords.orientation), (float) -Math.cos(coords.orientation) };
        float[] turned = new float[2];
        matrix.mapPoints(point);
        matrix.mapVectors(turned, direction);
        moved.x = point[0];
        moved.y = point[1];
        if (!Arrays.equals(turned, direction)) moved.orientation = (float) Math.atan2(turned[0], -turned[1]);
        return moved;
    }

    public void offsetLocation(float dx, float dy) {
        toLocal.postTranslate(dx, dy);
    }

    public void setLocation(float x, float y) {
        offsetLocation(x - getX(), y - getY());
    }

    public void transform(Matrix matrix) {
        if (matrix == null) throw new IllegalArgumentException("matrix must not be null");
        toLocal.postConcat(matrix);
    }

    public int getAction() {
        return action;
    }

    public void setAction(int action) {
        this.action = action;
    }

    public int getActionMasked() {
        return action & ACTION_MASK;
    }

    public int getActionIndex() {
        return (action & ACTION_POINTER_INDEX_MASK) >> ACTION_POINTER_INDEX_SHIFT;
    }

    public int getActionButton() {
        return actionButton;
    }

    /** Not in the API. */
    public void setActionButton(int button) {
        actionButton = button;
    }

    public int getButtonState() {
        return buttonState;
    }

    public boolean isButtonPressed(int button) {
        return button != 0 && (buttonState & button) == button;
    }

    public int getMetaState() {
        return metaState;
    }

    public int getFlags() {
        return flags;
    }

    public int getEdgeFlags() {
        return edgeFlags;
    }

    public void setEdgeFlags(int flags) {
        edgeFlags = flags;
    }

    public int getClassification() {
        return CLASSIFICATION_NONE;
    }

    @Override
    public int getDeviceId() {
        return deviceId;
    }

    @Override
    public int getSource() {
        return source;
    }

    public void setSource(int source) {
        this.source = source;
    }

    public float getXPrecision() {
        return xPrecision;
    }

    public float getYPrecision() {
        return yPrecision;
    }

    public long getDownTime() {
        return downTime;
    }

    @Override
    public long getEventTime() {
        return sampleAt(CURRENT).time;
    }

    // Pointers, and the history of each.

    private int checked(int pointer) {
        if (pointer < 0 || pointer >= pointers.length) throw new IllegalArgumentException("pointerIndex out of range");
        return pointer;
    }

    private Sample sampleAt(int position) {
        if (position == CURRENT) return samples.get(getHistorySize());
        if (position < 0 || position >= getHistorySize()) throw new IllegalArgumentException("historyPos out of range");
        return samples.get(position);
    }

    private PointerCoords local(int pointer, int position) {
        return mapped(sampleAt(position).pointers[checked(pointer)], toLocal);
    }

    public int getPointerCount() {
        return pointers.length;
    }

    public int getPointerId(int pointer) {
        return pointers[checked(pointer)].id;
    }

    public int getToolType(int pointer) {
        return pointers[checked(pointer)].toolType;
    }

    public int findPointerIndex(int id) {
        for (int i = 0; i < pointers.length; i++) {
            if (pointers[i].id == id) return i;
        }
        return -1;
    }

    public void getPointerProperties(int pointer, PointerProperties into) {
        into.copyFrom(pointers[checked(pointer)]);
    }

    public void getPointerCoords(int pointer, PointerCoords into) {
        into.copyFrom(local(pointer, CURRENT));
    }

    public int getHistorySize() {
        return samples.size() - 1;
    }

    public long getHistoricalEventTime(int position) {
        return sampleAt(position).time;
    }

    public void getHistoricalPointerCoords(int pointer, int position, PointerCoords into) {
        into.copyFrom(local(pointer, position));
    }

    public float getRawX() {
        return getRawX(0);
    }

    public float getRawX(int pointer) {
        return sampleAt(CURRENT).pointers[checked(pointer)].x;
    }

    public float getRawY() {
        return getRawY(0);
    }

    public float getRawY(int pointer) {
        return sampleAt(CURRENT).pointers[checked(pointer)].y;
    }

    public float getAxisValue(int axis) {
        return getAxisValue(axis, 0);
    }

    public float getAxisValue(int axis, int pointer) {
        return getHistoricalAxisValue(axis, pointer, CURRENT);
    }

    public float getHistoricalAxisValue(int axis, int position) {
        return getHistoricalAxisValue(axis, 0, position);
    }

    public float getHistoricalAxisValue(int axis, int pointer, int position) {
        return local(pointer, position).getAxisValue(axis);
    }

    public float getX() {
        return getAxisValue(AXIS_X);
    }

    public float getX(int pointer) {
        return getAxisValue(AXIS_X, pointer);
    }

    public float getHistoricalX(int position) {
        return getHistoricalAxisValue(AXIS_X, position);
    }

    public float getHistoricalX(int pointer, int position) {
        return getHistoricalAxisValue(AXIS_X, pointer, position);
    }

    public float getY() {
        return getAxisValue(AXIS_Y);
    }

    public float getY(int pointer) {
        return getAxisValue(AXIS_Y, pointer);
    }

    public float getHistoricalY(int position) {
        return getHistoricalAxisValue(AXIS_Y, position);
    }

    public float getHistoricalY(int pointer, int position) {
        return getHistoricalAxisValue(AXIS_Y, pointer, position);
    }

    public float getPressure() {
        return getAxisValue(AXIS_PRESSURE);
    }

    public float getPressure(int pointer) {
        return getAxisValue(AXIS_PRESSURE, pointer);
    }

    public float getHistoricalPressure(int position) {
        return getHistoricalAxisValue(AXIS_PRESSURE, position);
    }

    public float getHistoricalPressure(int pointer, int position) {
        return getHistoricalAxisValue(AXIS_PRESSURE, pointer, position);
    }

    public float getSize() {
        return getAxisValue(AXIS_SIZE);
    }

    public float getSize(int pointer) {
        return getAxisValue(AXIS_SIZE, pointer);
    }

    public float getHistoricalSize(int position) {
        return getHistoricalAxisValue(AXIS_SIZE, position);
    }

    public float getHistoricalSize(int pointer, int position) {
        return getHistoricalAxisValue(AXIS_SIZE, pointer, position);
    }

    public float getTouchMajor() {
        return getAxisValue(AXIS_TOUCH_MAJOR);
    }

    public float getTouchMajor(int pointer) {
        return getAxisValue(AXIS_TOUCH_MAJOR, pointer);
    }

    public float getHistoricalTouchMajor(int position) {
        return getHistoricalAxisValue(AXIS_TOUCH_MAJOR, position);
    }

    public float getHistoricalTouchMajor(int pointer, int position) {
        return getHistoricalAxisValue(AXIS_TOUCH_MAJOR, pointer, position);
    }

    public float getTouchMinor() {
        return getAxisValue(AXIS_TOUCH_MINOR);
    }

    public float getTouchMinor(int pointer) {
        return getAxisValue(AXIS_TOUCH_MINOR, pointer);
    }

    public float getHistoricalTouchMinor(int position) {
        return getHistoricalAxisValue(AXIS_TOUCH_MINOR, position);
    }

    public float getHistoricalTouchMinor(int pointer, int position) {
        return getHistoricalAxisValue(AXIS_TOUCH_MINOR, pointer, position);
    }

    public float getToolMajor() {
        return getAxisValue(AXIS_TOOL_MAJOR);
    }

    public float getToolMajor(int pointer) {
        return getAxisValue(AXIS_TOOL_MAJOR, pointer);
    }

    public float getHistoricalToolMajor(int position) {
        return getHistoricalAxisValue(AXIS_TOOL_MAJOR, position);
    }

    public float getHistoricalToolMajor(int pointer, int position) {
        return getHistoricalAxisValue(AXIS_TOOL_MAJOR, pointer, position);
    }

    public float getToolMinor() {
        return getAxisValue(AXIS_TOOL_MINOR);
    }

    public float getToolMinor(int pointer) {
        return getAxisValue(AXIS_TOOL_MINOR, pointer);
    }

    public float getHistoricalToolMinor(int position) {
        return getHistoricalAxisValue(AXIS_TOOL_MINOR, position);
    }

    public float getHistoricalToolMinor(int pointer, int position) {
        return getHistoricalAxisValue(AXIS_TOOL_MINOR, pointer, position);
    }

    public float getOrientation() {
        return getAxisValue(AXIS_ORIENTATION);
    }

    public float getOrientation(int pointer) {
        return getAxisValue(AXIS_ORIENTATION, pointer);
    }

    public float getHistoricalOrientation(int position) {
        return getHistoricalAxisValue(AXIS_ORIENTATION, position);
    }

    public float getHistoricalOrientation(int pointer, int position) {
        return getHistoricalAxisValue(AXIS_ORIENTATION, pointer, position);
    }

    public static String axisToString(int axis) {
        return ConstantNames.nameOf(MotionEvent.class, "AXIS_", axis);
    }

    public static int axisFromString(String name) {
        return ConstantNames.valueOf(MotionEvent.class, "AXIS_", name, -1);
    }

    public static String actionToString(int action) {
        int kind = action & ACTION_MASK;
        boolean hasIndex = kind == ACTION_POINTER_DOWN || kind == ACTION_POINTER_UP;
        if (kind >= ACTIONS.length || (kind != action && !hasIndex)) return Integer.toString(action);
        return "ACTION_" + ACTIONS[kind] + (hasIndex ? "(" + (action >> ACTION_POINTER_INDEX_SHIFT) + ")" : "");
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "MotionEvent { ", " }").add("action=" + actionToString(action));
        for (int i = 0; i < pointers.length; i++) text.add("id[" + i + "]=" + getPointerId(i))
            .add("x[" + i + "]=" + getX(i))
            .add("y[" + i + "]=" + getY(i));
        return text
            .add("eventTime=" + getEventTime())
            .add("downTime=" + downTime)
            .toString();
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        out.writeInt(MOTION);
        out.writeLong(downTime);
        for (int number : new int[] {
            action,
            metaState,
            buttonState,
            actionButton,
            deviceId,
            edgeFlags,
            source,
            flags
        })
            out.writeInt(number);
        out.writeFloat(xPrecision);
        out.writeFloat(yPrecision);
        out.writeIntArray(
            Arrays.stream(pointers)
                .mapToInt(pointer -> pointer.id)
                .toArray()
        );
        float[] matrix = new float[9];
        toLocal.getValues(matrix);
        out.writeFloatArray(matrix);
        for (PointerProperties pointer : pointers) out.writeInt(pointer.toolType);
        out.writeLongArray(samples.stream().mapToLong(Sample::time).toArray());
        for (Sample sample : samples) {
            for (PointerCoords coords : sample.pointers) {
                for (int axis = 0; axis < AXES; axis++) out.writeFloat(coords.getAxisValue(axis));
            }
        }
    }
}
