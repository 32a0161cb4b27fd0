package android.view;

import android.graphics.ColorSpace;
import android.graphics.PixelFormat;
import android.graphics.Point;
import android.graphics.Rect;
import android.hardware.display.DeviceProductInfo;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.internal.app.Screen;
import android.os.Parcel;
import android.os.Parcelable;
import android.util.DisplayMetrics;

/** The device's one display. */
public final class Display {

    public static final int INVALID_DISPLAY = -1;
    public static final int DEFAULT_DISPLAY = 0;
    public static final int STATE_UNKNOWN = 0;
    public static final int FLAG_SUPPORTS_PROTECTED_BUFFERS = 0x1;
    public static final int STATE_OFF = 1;
    public static final int FLAG_SECURE = 0x2;
    public static final int STATE_ON = 2;
    public static final int STATE_DOZE = 3;
    public static final int FLAG_PRIVATE = 0x4;
    public static final int STATE_DOZE_SUSPEND = 4;
    public static final int STATE_VR = 5;
    public static final int STATE_ON_SUSPEND = 6;
    public static final int FLAG_PRESENTATION = 0x8;
    public static final int FLAG_ROUND = 0x10;

    private static final float REFRESH_RATE = 60;
    private static final Display MAIN = new Display();

    public static final class Mode implements Parcelable {

        private Mode() {}

        public int getModeId() {
            return 1;
        }

        public int getPhysicalWidth() {
            return MAIN.getWidth();
        }

        public int getPhysicalHeight() {
            return MAIN.getHeight();
        }

        public float getRefreshRate() {
            return REFRESH_RATE;
        }

        public float[] getAlternativeRefreshRates() {
            return new float[0];
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Mode;
        }

        @Override
        public int hashCode() {
            return getModeId();
        }

        private Mode(Parcel in) {
            Fields.read(Mode.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(Mode.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<Mode> CREATOR = new SimpleCreator<>(Mode::new, Mode[]::new);
    }

    private Display() {}

    /** Not in the API. */
    public static Display main() {
        return MAIN;
    }

    public int getDisplayId() {
        return DEFAULT_DISPLAY;
    }

    public String getName() {
        return "Built-in Screen";
    }

    public int getState() {
        return STATE_ON;
    }

    public int getFlags() {
        return 0;
    }

    public int getRotation() {
        return Surface.ROTATION_0;
    }

    public int getOrientation() {
        return Surface.ROTATION_0;
    }

    public int getPixelFormat() {
        return PixelFormat.RGBA_8888;
    }

    public int getWidth() {
        return Screen.metrics().widthPixels;
    }

    public int getHeight() {
        return Screen.metrics().heightPixels;
    }

    public void getMetrics(DisplayMetrics out) {
        out.setTo(Screen.metrics());
    }

    public void getRealMetrics(DisplayMetrics out) {
        getMetrics(out);
    }

    public void getSize(Point out) {
        out.set(getWidth(), getHeight());
    }

    public void getRealSize(Point out) {
        getSize(out);
    }

    public void getRectSize(Rect out) {
        out.set(0, 0, getWidth(), getHeight());
    }

    public void getCurrentSizeRange(Point smallest, Point largest) {
        int least = Math.min(getWidth(), getHeight());
        int most = Math.max(getWidth(), getHeight());
        smallest.set(least, least);
        largest.set(most, most);
    }

    public float getRefreshRate() {
        return REFRESH_RATE;
    }

    public float[] getSupportedRefreshRates() {
        return new float[] { REFRESH_RATE };
    }

    public Mode getMode() {
        return new Mode();
    }

    public Mode[] getSupportedModes() {
        return new Mode[] { getMode() };
    }

    public long getAppVsyncOffsetNanos() {
        return 0;
    }

    public long getPresentationDeadlineNanos() {
        return (long) (1e9 / REFRESH_RATE);
    }

    public boolean isValid() {
        return true;
    }

    public boolean isHdr() {
        return false;
    }

    public boolean isWideColorGamut() {
        return false;
    }

    public boolean isMinimalPostProcessingSupported() {
        return false;
    }

    public DisplayCutout getCutout() {
        return null;
    }

    public RoundedCorner getRoundedCorner(int position) {
        return null;
    }

    public ColorSpace getPreferredWideGamutColorSpace() {
        return null;
    }

    public DeviceProductInfo getDeviceProductInfo() {
        return null;
    }
}
