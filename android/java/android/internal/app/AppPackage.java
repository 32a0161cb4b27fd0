package android.internal.app;

import android.content.ComponentName;
import android.content.IntentFilter;
import android.content.pm.ComponentInfo;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.PermissionGroupInfo;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What an APK says about itself. Its infos are complete, and are copied before an app sees them. */
public final class AppPackage {

    /** The kinds of component. An alias counts as an activity. */
    public enum Kind {
        ACTIVITY,
        SERVICE,
        RECEIVER,
        PROVIDER
    }

    public record Component(Kind kind, ComponentInfo info, List<IntentFilter> filters) {
        public ComponentName name() {
            return new ComponentName(info.packageName, info.name);
        }
    }

    /** A property element, with the kind of component that holds it, or null for the application. */
    public record Declared(Kind kind, PackageManager.Property property) {}

    private static AppPackage installed;

    public final PackageInfo info = new PackageInfo();
    public final List<Component> components = new ArrayList<>();
    public final List<PermissionGroupInfo> permissionGroups = new ArrayList<>();
    public final List<Declared> properties = new ArrayList<>();

    AppPackage() {}

    /** Returns the app of this run. If its files hold none, that is an app with an empty manifest. */
    public static synchronized AppPackage installed() {
        if (installed == null) installed = ManifestReader.read(describeInstalled());
        return installed;
    }

    /** Returns null if a file is no APK. */
    public static AppPackage ofArchive(String path) {
        try (InputStream in = new FileInputStream(path)) {
            String description = describe(path, in.readAllBytes());
            return description == null ? null : ManifestReader.read(description);
        } catch (IOException e) {
            return null;
        }
    }

    private static native String describeInstalled();

    private static native String describe(String path, byte[] apk);

    public static String name() {
        return installed().info.packageName;
    }

    public static int targetSdk() {
        return installed().info.applicationInfo.targetSdkVersion;
    }

    /** Returns null if there is none. */
    public Component find(Kind kind, ComponentName name) {
        for (Component component : components) {
            if (component.kind == kind && component.name().equals(name)) return component;
        }
        return null;
    }

    public boolean requests(String permission) {
        return info.requestedPermissions != null && Arrays.asList(info.requestedPermissions).contains(permission);
    }
}
