package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import android.util.Printer;
import java.text.Collator;
import java.util.Comparator;
import java.util.UUID;

public class ApplicationInfo extends PackageItemInfo implements Parcelable {

    public static final int CATEGORY_UNDEFINED = -1;
    public static final int GWP_ASAN_DEFAULT = -1;
    public static final int MEMTAG_DEFAULT = -1;
    public static final int ZEROINIT_DEFAULT = -1;
    public static final int CATEGORY_GAME = 0;
    public static final int GWP_ASAN_NEVER = 0;
    public static final int MEMTAG_OFF = 0;
    public static final int RAW_EXTERNAL_STORAGE_ACCESS_DEFAULT = 0;
    public static final int ZEROINIT_DISABLED = 0;
    public static final int CATEGORY_AUDIO = 1;
    public static final int FLAG_SYSTEM = 0x1;
    public static final int GWP_ASAN_ALWAYS = 1;
    public static final int MEMTAG_ASYNC = 1;
    public static final int RAW_EXTERNAL_STORAGE_ACCESS_REQUESTED = 1;
    public static final int ZEROINIT_ENABLED = 1;
    public static final int CATEGORY_VIDEO = 2;
    public static final int FLAG_DEBUGGABLE = 0x2;
    public static final int MEMTAG_SYNC = 2;
    public static final int RAW_EXTERNAL_STORAGE_ACCESS_NOT_REQUESTED = 2;
    public static final int CATEGORY_IMAGE = 3;
    public static final int CATEGORY_SOCIAL = 4;
    public static final int FLAG_HAS_CODE = 0x4;
    public static final int CATEGORY_NEWS = 5;
    public static final int CATEGORY_MAPS = 6;
    public static final int CATEGORY_PRODUCTIVITY = 7;
    public static final int CATEGORY_ACCESSIBILITY = 8;
    public static final int FLAG_PERSISTENT = 0x8;
    public static final int FLAG_FACTORY_TEST = 0x10;
    public static final int FLAG_ALLOW_TASK_REPARENTING = 0x20;
    public static final int FLAG_ALLOW_CLEAR_USER_DATA = 0x40;
    public static final int FLAG_UPDATED_SYSTEM_APP = 0x80;
    public static final int FLAG_TEST_ONLY = 0x100;
    public static final int FLAG_SUPPORTS_SMALL_SCREENS = 0x200;
    public static final int FLAG_SUPPORTS_NORMAL_SCREENS = 0x400;
    public static final int FLAG_SUPPORTS_LARGE_SCREENS = 0x800;
    public static final int FLAG_RESIZEABLE_FOR_SCREENS = 0x1000;
    public static final int FLAG_SUPPORTS_SCREEN_DENSITIES = 0x2000;
    public static final int FLAG_VM_SAFE_MODE = 0x4000;
    public static final int FLAG_ALLOW_BACKUP = 0x8000;
    public static final int FLAG_KILL_AFTER_RESTORE = 0x10000;
    public static final int FLAG_RESTORE_ANY_VERSION = 0x20000;
    public static final int FLAG_EXTERNAL_STORAGE = 0x40000;
    public static final int FLAG_SUPPORTS_XLARGE_SCREENS = 0x80000;
    public static final int FLAG_LARGE_HEAP = 0x100000;
    public static final int FLAG_STOPPED = 0x200000;
    public static final int FLAG_SUPPORTS_RTL = 0x400000;
    public static final int FLAG_INSTALLED = 0x800000;
    public static final int FLAG_IS_DATA_ONLY = 0x1000000;
    public static final int FLAG_IS_GAME = 0x2000000;
    public static final int FLAG_FULL_BACKUP_ONLY = 0x4000000;
    public static final int FLAG_USES_CLEARTEXT_TRAFFIC = 0x8000000;
    public static final int FLAG_EXTRACT_NATIVE_LIBS = 0x10000000;
    public static final int FLAG_HARDWARE_ACCELERATED = 0x20000000;
    public static final int FLAG_SUSPENDED = 0x40000000;
    public static final int FLAG_MULTIARCH = 0x80000000;

    public String className;
    public String appComponentFactory;
    public String processName;
    public String permission;
    public String taskAffinity;
    public String backupAgentName;
    public String manageSpaceActivityName;
    public int descriptionRes;
    public int theme;
    public int uiOptions;
    public int flags;
    public int category = CATEGORY_UNDEFINED;
    public boolean enabled = true;
    public int uid;
    public int minSdkVersion;
    public int targetSdkVersion;
    public int compileSdkVersion;
    public String compileSdkVersionCodename;
    public int requiresSmallestWidthDp;
    public int compatibleWidthLimitDp;
    public int largestWidthLimitDp;
    public String sourceDir;
    public String publicSourceDir;
    public String[] splitNames;
    public String[] splitSourceDirs;
    public String[] splitPublicSourceDirs;
    public String[] sharedLibraryFiles;
    public String nativeLibraryDir;
    public String dataDir;
    public String deviceProtectedDataDir;
    public UUID storageUuid;

    public static class DisplayNameComparator implements Comparator<ApplicationInfo> {

        private final Collator collator = Collator.getInstance();
        private final PackageManager packages;

        public DisplayNameComparator(PackageManager packages) {
            this.packages = packages;
        }

        @Override
        public final int compare(ApplicationInfo a, ApplicationInfo b) {
            return collator.compare(String.valueOf(a.loadLabel(packages)), String.valueOf(b.loadLabel(packages)));
        }
    }

    public ApplicationInfo() {}

    public ApplicationInfo(ApplicationInfo other) {
        super(other);
        Fields.copy(ApplicationInfo.class, other, this);
    }

    private ApplicationInfo(Parcel in) {
        super(in);
        Fields.read(ApplicationInfo.class, this, in);
    }

    public CharSequence loadDescription(PackageManager packages) {
        return descriptionRes == 0 ? null : packages.getText(packageName, descriptionRes, this);
    }

    public boolean isProfileable() {
        return false;
    }

    public boolean isProfileableByShell() {
        return false;
    }

    public boolean isResourceOverlay() {
        return false;
    }

    public boolean isVirtualPreload() {
        return false;
    }

    public boolean areAttributionsUserVisible() {
        return false;
    }

    public int getGwpAsanMode() {
        return GWP_ASAN_DEFAULT;
    }

    public int getMemtagMode() {
        return MEMTAG_DEFAULT;
    }

    public int getNativeHeapZeroInitialized() {
        return ZEROINIT_DEFAULT;
    }

    public int getRequestRawExternalStorageAccess() {
        return RAW_EXTERNAL_STORAGE_ACCESS_DEFAULT;
    }

    public void dump(Printer out, String prefix) {
        dumpFront(out, prefix);
        Fields.dump(ApplicationInfo.class, this, out, prefix);
    }

    @Override
    public String toString() {
        return describe("ApplicationInfo", packageName);
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        super.writeToParcel(out, parcelFlags);
        Fields.write(ApplicationInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<ApplicationInfo> CREATOR = new SimpleCreator<>(
        ApplicationInfo::new,
        ApplicationInfo[]::new
    );
}
