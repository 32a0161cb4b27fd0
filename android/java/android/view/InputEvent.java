package android.view;

import android.internal.SimpleCreator;
import android.os.Parcelable;

public abstract class InputEvent implements Parcelable {

    // In a parcel, an event starts with its kind.
    static final int MOTION = 1;
    static final int KEY = 2;
    public static final Creator<InputEvent> CREATOR = new SimpleCreator<>(
        in -> in.readInt() == KEY ? new KeyEvent(in) : new MotionEvent(in),
        InputEvent[]::new
    );

    InputEvent() {}

    public abstract int getDeviceId();

    public abstract int getSource();

    public abstract long getEventTime();

    public final InputDevice getDevice() {
        return InputDevice.getDevice(getDeviceId());
    }

    public boolean isFromSource(int source) {
        return (getSource() & source) == source;
    }

    @Override
    public int describeContents() {
        return 0;
    }
}
