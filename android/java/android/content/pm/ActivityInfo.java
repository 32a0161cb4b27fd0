package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import android.util.Printer;

public class ActivityInfo extends ComponentInfo implements Parcelable {

    public static final int SCREEN_ORIENTATION_UNSPECIFIED = -1;
    public static final int COLOR_MODE_DEFAULT = 0;
    public static final int DOCUMENT_LAUNCH_NONE = 0;
    public static final int LAUNCH_MULTIPLE = 0;
    public static final int PERSIST_ROOT_ONLY = 0;
    public static final int SCREEN_ORIENTATION_LANDSCAPE = 0;
    public static final int COLOR_MODE_WIDE_COLOR_GAMUT = 1;
    public static final int CONFIG_MCC = 1;
    public static final int DOCUMENT_LAUNCH_INTO_EXISTING = 1;
    public static final int FLAG_MULTIPROCESS = 0x1;
    public static final int LAUNCH_SINGLE_TOP = 1;
    public static final int PERSIST_NEVER = 1;
    public static final int SCREEN_ORIENTATION_PORTRAIT = 1;
    public static final int UIOPTION_SPLIT_ACTION_BAR_WHEN_NARROW = 1;
    public static final int COLOR_MODE_HDR = 2;
    public static final int CONFIG_MNC = 2;
    public static final int DOCUMENT_LAUNCH_ALWAYS = 2;
    public static final int FLAG_FINISH_ON_TASK_LAUNCH = 0x2;
    public static final int LAUNCH_SINGLE_TASK = 2;
    public static final int PERSIST_ACROSS_REBOOTS = 2;
    public static final int SCREEN_ORIENTATION_USER = 2;
    public static final int DOCUMENT_LAUNCH_NEVER = 3;
    public static final int LAUNCH_SINGLE_INSTANCE = 3;
    public static final int SCREEN_ORIENTATION_BEHIND = 3;
    public static final int CONFIG_LOCALE = 4;
    public static final int FLAG_CLEAR_TASK_ON_LAUNCH = 0x4;
    public static final int LAUNCH_SINGLE_INSTANCE_PER_TASK = 4;
    public static final int SCREEN_ORIENTATION_SENSOR = 4;
    public static final int SCREEN_ORIENTATION_NOSENSOR = 5;
    public static final int SCREEN_ORIENTATION_SENSOR_LANDSCAPE = 6;
    public static final int SCREEN_ORIENTATION_SENSOR_PORTRAIT = 7;
    public static final int CONFIG_TOUCHSCREEN = 8;
    public static final int FLAG_ALWAYS_RETAIN_TASK_STATE = 0x8;
    public static final int SCREEN_ORIENTATION_REVERSE_LANDSCAPE = 8;
    public static final int SCREEN_ORIENTATION_REVERSE_PORTRAIT = 9;
    public static final int SCREEN_ORIENTATION_FULL_SENSOR = 10;
    public static final int SCREEN_ORIENTATION_USER_LANDSCAPE = 11;
    public static final int SCREEN_ORIENTATION_USER_PORTRAIT = 12;
    public static final int SCREEN_ORIENTATION_FULL_USER = 13;
    public static final int SCREEN_ORIENTATION_LOCKED = 14;
    public static final int CONFIG_KEYBOARD = 16;
    public static final int FLAG_STATE_NOT_NEEDED = 0x10;
    public static final int CONFIG_KEYBOARD_HIDDEN = 32;
    public static final int FLAG_EXCLUDE_FROM_RECENTS = 0x20;
    public static final int CONFIG_NAVIGATION = 64;
    public static final int FLAG_ALLOW_TASK_REPARENTING = 0x40;
    public static final int CONFIG_ORIENTATION = 128;
    public static final int FLAG_NO_HISTORY = 0x80;
    public static final int CONFIG_SCREEN_LAYOUT = 0x100;
    public static final int FLAG_FINISH_ON_CLOSE_SYSTEM_DIALOGS = 0x100;
    public static final int CONFIG_UI_MODE = 0x200;
    public static final int FLAG_HARDWARE_ACCELERATED = 0x200;
    public static final int CONFIG_SCREEN_SIZE = 0x400;
    public static final int CONFIG_SMALLEST_SCREEN_SIZE = 0x800;
    public static final int FLAG_IMMERSIVE = 0x800;
    public static final int CONFIG_DENSITY = 0x1000;
    public static final int FLAG_RELINQUISH_TASK_IDENTITY = 0x1000;
    public static final int CONFIG_LAYOUT_DIRECTION = 0x2000;
    public static final int FLAG_AUTO_REMOVE_FROM_RECENTS = 0x2000;
    public static final int CONFIG_COLOR_MODE = 0x4000;
    public static final int FLAG_RESUME_WHILE_PAUSING = 0x4000;
    public static final int FLAG_ENABLE_VR_MODE = 0x8000;
    public static final int FLAG_PREFER_MINIMAL_POST_PROCESSING = 0x2000000;
    public static final int CONFIG_FONT_WEIGHT_ADJUSTMENT = 0x10000000;
    public static final int FLAG_ALLOW_UNTRUSTED_ACTIVITY_EMBEDDING = 0x10000000;
    public static final int CONFIG_FONT_SCALE = 0x40000000;
    public static final int FLAG_SINGLE_USER = 0x40000000;

    public int theme;
    public int launchMode;
    public int documentLaunchMode;
    public int persistableMode;
    public int maxRecents;
    public String permission;
    public String taskAffinity;
    public String targetActivity;
    public String parentActivityName;
    public int flags;
    public int screenOrientation = SCREEN_ORIENTATION_UNSPECIFIED;
    public int configChanges;
    public int softInputMode;
    public int uiOptions;
    public int colorMode;
    public WindowLayout windowLayout;

    public static final class WindowLayout {

        public final int width;
        public final float widthFraction;
        public final int height;
        public final float heightFraction;
        public final int gravity;
        public final int minWidth;
        public final int minHeight;

        public WindowLayout(
            int width,
            float widthFraction,
            int height,
            float heightFraction,
            int gravity,
            int minWidth,
            int minHeight
        ) {
            this.width = width;
            this.widthFraction = widthFraction;
            this.height = height;
            this.heightFraction = heightFraction;
            this.gravity = gravity;
            this.minWidth = minWidth;
            this.minHeight = minHeight;
        }
    }

    public ActivityInfo() {}

    public ActivityInfo(ActivityInfo other) {
        super(other);
        Fields.copy(ActivityInfo.class, other, this);
    }

    private ActivityInfo(Parcel in) {
        super(in);
        Fields.read(ActivityInfo.class, this, in);
    }

    public final int getThemeResource() {
        return theme != 0 ? theme : applicationInfo.theme;
    }

    public void dump(Printer out, String prefix) {
        dumpFront(out, prefix);
        Fields.dump(ActivityInfo.class, this, out, prefix);
    }

    @Override
    public String toString() {
        return describe("ActivityInfo", name);
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        super.writeToParcel(out, parcelFlags);
        Fields.write(ActivityInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<ActivityInfo> CREATOR = new SimpleCreator<>(
        ActivityInfo::new,
        ActivityInfo[]::new
    );
}
