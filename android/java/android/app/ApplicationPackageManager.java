package android.app;

import android.content.ComponentName;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.content.pm.ApplicationInfo;
import android.content.pm.ChangedPackages;
import android.content.pm.ComponentInfo;
import android.content.pm.FeatureInfo;
import android.content.pm.InstallSourceInfo;
import android.content.pm.InstrumentationInfo;
import android.content.pm.ModuleInfo;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.PermissionGroupInfo;
import android.content.pm.PermissionInfo;
import android.content.pm.ProviderInfo;
import android.content.pm.ResolveInfo;
import android.content.pm.ServiceInfo;
import android.content.pm.SharedLibraryInfo;
import android.content.pm.Signature;
import android.content.pm.VersionedPackage;
import android.content.res.Configuration;
import android.content.res.Resources;
import android.content.res.XmlResourceParser;
import android.graphics.Rect;
import android.graphics.drawable.Drawable;
import android.internal.app.AppPackage;
import android.internal.app.AppPackage.Component;
import android.internal.app.AppPackage.Kind;
import android.internal.app.Components;
import android.internal.app.Fields;
import android.internal.app.Permissions;
import android.os.Build;
import android.os.Bundle;
import android.os.Process;
import android.os.UserHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The packages of a device that has one app beside the platform, which is called "android". */
public class ApplicationPackageManager extends PackageManager {

    private static final String PLATFORM = "android";
    private static final List<String> FEATURES = List.of(
        FEATURE_TOUCHSCREEN,
        FEATURE_TOUCHSCREEN_MULTITOUCH,
        FEATURE_FAKETOUCH,
        FEATURE_SCREEN_PORTRAIT,
        FEATURE_SCREEN_LANDSCAPE,
        FEATURE_AUDIO_OUTPUT,
        FEATURE_RAM_NORMAL
    );

    private final AppPackage app = AppPackage.installed();
    private final LoadedApk apk;

    ApplicationPackageManager(LoadedApk apk) {
        this.apk = apk;
    }

    private boolean isApp(String name) {
        return app.info.packageName.equals(name);
    }

    private boolean exists(String name) {
        return isApp(name) || PLATFORM.equals(name);
    }

    private static boolean has(int flags, int flag) {
        return (flags & flag) != 0;
    }

    private static <T> T found(T value, Object name) throws NameNotFoundException {
        if (value == null) throw new NameNotFoundException(String.valueOf(name));
        return value;
    }

    private static <T> T first(List<T> list) {
        return list.isEmpty() ? null : list.get(0);
    }

    private void requirePackage(String name) {
        if (!exists(name)) throw new IllegalArgumentException("Unknown package: " + name);
    }

    private static PackageInfo platform() {
        ApplicationInfo application = new ApplicationInfo();
        application.packageName = PLATFORM;
        application.processName = "system";
        application.uid = Process.SYSTEM_UID;
        application.flags = ApplicationInfo.FLAG_SYSTEM | ApplicationInfo.FLAG_INSTALLED;
        application.targetSdkVersion = Build.VERSION.SDK_INT;
        PackageInfo info = new PackageInfo();
        info.packageName = PLATFORM;
        info.versionCode = Build.VERSION.SDK_INT;
        info.versionName = Build.VERSION.RELEASE;
        info.applicationInfo = application;
        return info;
    }

    /** Returns a package's info, with only the parts that the flags ask for. */
    private static PackageInfo infoOf(AppPackage app, int flags) {
        PackageInfo info = Fields.copy(PackageInfo.class, app.info, new PackageInfo());
        info.applicationInfo = Components.copy(info.applicationInfo, flags);
        if (has(flags, GET_ACTIVITIES)) info.activities = all(app, Kind.ACTIVITY, flags, new ActivityInfo[0]);
        if (has(flags, GET_RECEIVERS)) info.receivers = all(app, Kind.RECEIVER, flags, new ActivityInfo[0]);
        if (has(flags, GET_SERVICES)) info.services = all(app, Kind.SERVICE, flags, new ServiceInfo[0]);
        if (has(flags, GET_PROVIDERS)) info.providers = all(app, Kind.PROVIDER, flags, new ProviderInfo[0]);
        info.signatures = has(flags, GET_SIGNATURES) ? info.signatures.clone() : null;
        if (!has(flags, GET_SIGNING_CERTIFICATES)) info.signingInfo = null;
        if (!has(flags, GET_INSTRUMENTATION)) info.instrumentation = null;
        if (!has(flags, GET_CONFIGURATIONS)) {
            info.configPreferences = null;
            info.reqFeatures = null;
            info.featureGroups = null;
        }
        if (!has(flags, GET_PERMISSIONS)) {
            info.permissions = null;
            info.requestedPermissions = null;
        }
        if (info.requestedPermissions != null) {
            String[] requested = info.requestedPermissions.clone();
            info.requestedPermissions = requested;
            info.requestedPermissionsFlags = new int[requested.length];
            Arrays.setAll(info.requestedPermissionsFlags, i ->
                Permissions.isGranted(requested[i]) ? PackageInfo.REQUESTED_PERMISSION_GRANTED : 0
            );
        }
        return info;
    }

    private static <T> T[] all(AppPackage app, Kind kind, int flags, T[] empty) {
        List<ComponentInfo> infos = Components.all(app, kind, flags);
        return infos.isEmpty() ? null : infos.toArray(empty);
    }

    @Override
    public PackageInfo getPackageInfo(String name, int flags) throws NameNotFoundException {
        if (isApp(name)) return infoOf(app, flags);
        return found(PLATFORM.equals(name) ? platform() : null, name);
    }

    @Override
    public PackageInfo getPackageInfo(VersionedPackage versioned, int flags) throws NameNotFoundException {
        PackageInfo info = getPackageInfo(versioned.getPackageName(), flags);
        long version = versioned.getLongVersionCode();
        return found(
            version == VERSION_CODE_HIGHEST || version == info.getLongVersionCode() ? info : null,
            info.packageName
        );
    }

    @Override
    public PackageInfo getPackageArchiveInfo(String path, int flags) {
        AppPackage archive = AppPackage.ofArchive(path);
        return archive == null ? null : infoOf(archive, flags);
    }

    @Override
    public ApplicationInfo getApplicationInfo(String name, int flags) throws NameNotFoundException {
        return getPackageInfo(name, flags & GET_META_DATA).applicationInfo;
    }

    @Override
    public int getTargetSdkVersion(String name) throws NameNotFoundException {
        return getApplicationInfo(name, 0).targetSdkVersion;
    }

    @Override
    public List<PackageInfo> getInstalledPackages(int flags) {
        List<PackageInfo> packages = new ArrayList<>(List.of(platform()));
        if (!has(flags, MATCH_SYSTEM_ONLY)) packages.add(infoOf(app, flags));
        return packages;
    }

    @Override
    public List<ApplicationInfo> getInstalledApplications(int flags) {
        List<ApplicationInfo> applications = new ArrayList<>();
        for (PackageInfo info : getInstalledPackages(flags)) applications.add(info.applicationInfo);
        return applications;
    }

    @Override
    public List<PackageInfo> getPackagesHoldingPermissions(String[] permissions, int flags) {
        List<PackageInfo> packages = new ArrayList<>();
        if (Arrays.stream(permissions).anyMatch(Permissions::isGranted)) packages.add(infoOf(app, flags));
        return packages;
    }

    @Override
    public int getPackageUid(String name, int flags) throws NameNotFoundException {
        return getApplicationInfo(name, 0).uid;
    }

    @Override
    public int[] getPackageGids(String name) throws NameNotFoundException {
        return getPackageGids(name, 0);
    }

    @Override
    public int[] getPackageGids(String name, int flags) throws NameNotFoundException {
        return found(exists(name) ? app.info.gids.clone() : null, name);
    }

    @Override
    public String getNameForUid(int uid) {
        if (uid == Process.SYSTEM_UID) return PLATFORM;
        return uid == Process.myUid() ? app.info.packageName : null;
    }

    @Override
    public String[] getPackagesForUid(int uid) {
        String name = getNameForUid(uid);
        return name == null ? null : new String[] { name };
    }

    @Override
    public String[] currentToCanonicalPackageNames(String[] names) {
        return names.clone();
    }

    @Override
    public String[] canonicalToCurrentPackageNames(String[] names) {
        return names.clone();
    }

    @Override
    public boolean canPackageQuery(String source, String target) throws NameNotFoundException {
        getPackageUid(source, 0);
        getPackageUid(target, 0);
        return true;
    }

    @Override
    public String getInstallerPackageName(String name) {
        requirePackage(name);
        return null;
    }

    @Override
    public InstallSourceInfo getInstallSourceInfo(String name) throws NameNotFoundException {
        return found(exists(name) ? new InstallSourceInfo() : null, name);
    }

    @Override
    public int checkSignatures(String first, String second) {
        if (!exists(first) || !exists(second)) return SIGNATURE_UNKNOWN_PACKAGE;
        return first.equals(second) ? SIGNATURE_MATCH : SIGNATURE_NO_MATCH;
    }

    @Override
    public int checkSignatures(int first, int second) {
        return checkSignatures(getNameForUid(first), getNameForUid(second));
    }

    @Override
    public boolean hasSigningCertificate(int uid, byte[] certificate, int type) {
        return hasSigningCertificate(getNameForUid(uid), certificate, type);
    }

    @Override
    public boolean hasSigningCertificate(String name, byte[] certificate, int type) {
        Signature[] history = isApp(name) ? app.info.signingInfo.getSigningCertificateHistory() : null;
        for (int i = 0; history != null && i < history.length; i++) {
            byte[] known = history[i].toByteArray();
            if (Arrays.equals(certificate, type == CERT_INPUT_SHA256 ? sha256(known) : known)) return true;
        }
        return false;
    }

    private static byte[] sha256(byte[] data) {
        try {
            return java.security.MessageDigest.getInstance("SHA-256").digest(data);
        } catch (java.security.NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    // Components

    @Override
    public ActivityInfo getActivityInfo(ComponentName name, int flags) throws NameNotFoundException {
        return (ActivityInfo) found(Components.find(Kind.ACTIVITY, name, flags), name);
    }

    @Override
    public ActivityInfo getReceiverInfo(ComponentName name, int flags) throws NameNotFoundException {
        return (ActivityInfo) found(Components.find(Kind.RECEIVER, name, flags), name);
    }

    @Override
    public ServiceInfo getServiceInfo(ComponentName name, int flags) throws NameNotFoundException {
        return (ServiceInfo) found(Components.find(Kind.SERVICE, name, flags), name);
    }

    @Override
    public ProviderInfo getProviderInfo(ComponentName name, int flags) throws NameNotFoundException {
        return (ProviderInfo) found(Components.find(Kind.PROVIDER, name, flags), name);
    }

    @Override
    public InstrumentationInfo getInstrumentationInfo(ComponentName name, int flags) throws NameNotFoundException {
        List<InstrumentationInfo> named = queryInstrumentation(null, flags);
        named.removeIf(info -> !name.equals(new ComponentName(info.packageName, info.name)));
        return found(first(named), name);
    }

    @Override
    public List<InstrumentationInfo> queryInstrumentation(String target, int flags) {
        List<InstrumentationInfo> infos = new ArrayList<>();
        if (app.info.instrumentation == null) return infos;
        for (InstrumentationInfo info : app.info.instrumentation) {
            if (target == null || target.equals(info.targetPackage)) infos.add(new InstrumentationInfo(info));
        }
        return infos;
    }

    private List<ResolveInfo> query(Kind kind, Intent intent, int flags) {
        return Components.resolve(kind, intent, intent.resolveTypeIfNeeded(apk.contentResolver()), flags);
    }

    @Override
    public List<ResolveInfo> queryIntentActivities(Intent intent, int flags) {
        return query(Kind.ACTIVITY, intent, flags);
    }

    @Override
    public List<ResolveInfo> queryBroadcastReceivers(Intent intent, int flags) {
        return query(Kind.RECEIVER, intent, flags);
    }

    @Override
    public List<ResolveInfo> queryIntentServices(Intent intent, int flags) {
        return query(Kind.SERVICE, intent, flags);
    }

    @Override
    public List<ResolveInfo> queryIntentContentProviders(Intent intent, int flags) {
        return query(Kind.PROVIDER, intent, flags);
    }

    @Override
    public List<ResolveInfo> queryIntentActivityOptions(
        ComponentName caller,
        Intent[] specifics,
        Intent intent,
        int flags
    ) {
        Map<String, ResolveInfo> byClass = new LinkedHashMap<>();
        for (int i = 0; specifics != null && i < specifics.length; i++) {
            ResolveInfo specific = specifics[i] == null ? null : resolveActivity(specifics[i], flags);
            if (specific == null) continue;
            specific.specificIndex = i;
            byClass.putIfAbsent(specific.activityInfo.name, specific);
        }
        for (ResolveInfo general : queryIntentActivities(intent, flags))
            byClass.putIfAbsent(general.activityInfo.name, general);
        if (caller != null && isApp(caller.getPackageName())) byClass.remove(caller.getClassName());
        return new ArrayList<>(byClass.values());
    }

    @Override
    public ResolveInfo resolveActivity(Intent intent, int flags) {
        return first(queryIntentActivities(intent, flags));
    }

    @Override
    public ResolveInfo resolveService(Intent intent, int flags) {
        return first(queryIntentServices(intent, flags));
    }

    @Override
    public ProviderInfo resolveContentProvider(String authority, int flags) {
        return Components.findProvider(authority, flags);
    }

    @Override
    public List<ProviderInfo> queryContentProviders(String process, int uid, int flags) {
        List<ProviderInfo> providers = new ArrayList<>();
        for (ComponentInfo info : Components.all(app, Kind.PROVIDER, flags)) {
            if (process == null || (process.equals(info.processName) && uid == Process.myUid())) providers.add(
                (ProviderInfo) info
            );
        }
        providers.sort((a, b) -> Integer.compare(b.initOrder, a.initOrder));
        return providers;
    }

    @Override
    public Intent getLaunchIntentForPackage(String name) {
        Intent about = launchIntent(name, Intent.CATEGORY_INFO);
        return about != null ? about : launchIntent(name, Intent.CATEGORY_LAUNCHER);
    }

    @Override
    public Intent getLeanbackLaunchIntentForPackage(String name) {
        return launchIntent(name, Intent.CATEGORY_LEANBACK_LAUNCHER);
    }

    private Intent launchIntent(String name, String category) {
        Intent intent = new Intent(Intent.ACTION_MAIN).addCategory(category).setPackage(name);
        ResolveInfo found = resolveActivity(intent, 0);
        if (found == null) return null;
        return intent
            .setClassName(found.activityInfo.packageName, found.activityInfo.name)
            .setFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
    }

    @Override
    public int getComponentEnabledSetting(ComponentName name) {
        requirePackage(name.getPackageName());
        return Components.setting(name.getClassName());
    }

    @Override
    public void setComponentEnabledSetting(ComponentName name, int state, int flags) {
        requirePackage(name.getPackageName());
        for (Component component : app.components) {
            if (!component.name().equals(name)) continue;
            Components.setSetting(name.getClassName(), state);
            return;
        }
        throw new IllegalArgumentException(
            "Component class " + name.getClassName() + " does not exist in " + name.getPackageName()
        );
    }

    @Override
    public void setComponentEnabledSettings(List<ComponentEnabledSetting> settings) {
        for (ComponentEnabledSetting setting : settings) {
            setComponentEnabledSetting(
                setting.getComponentName(),
                setting.getEnabledState(),
                setting.getEnabledFlags()
            );
        }
    }

    @Override
    public int getApplicationEnabledSetting(String name) {
        requirePackage(name);
        return isApp(name) ? Components.setting("") : COMPONENT_ENABLED_STATE_DEFAULT;
    }

    @Override
    public void setApplicationEnabledSetting(String name, int state, int flags) {
        requirePackage(name);
        if (!isApp(name)) throw new SecurityException("An app may only enable or disable itself");
        Components.setSetting("", state);
    }

    @Override
    public Property getProperty(String name, String packageName) throws NameNotFoundException {
        return found(isApp(packageName) ? first(queryApplicationProperty(name)) : null, name);
    }

    @Override
    public Property getProperty(String name, ComponentName component) throws NameNotFoundException {
        for (AppPackage.Declared declared : app.properties) {
            Property property = declared.property();
            boolean isOwner =
                isApp(component.getPackageName()) && component.getClassName().equals(property.getClassName());
            if (isOwner && property.getName().equals(name)) return property;
        }
        throw new NameNotFoundException(name);
    }

    private List<Property> properties(Kind kind, String name) {
        List<Property> found = new ArrayList<>();
        for (AppPackage.Declared declared : app.properties) {
            if (declared.kind() == kind && declared.property().getName().equals(name)) found.add(declared.property());
        }
        return found;
    }

    @Override
    public List<Property> queryApplicationProperty(String name) {
        return properties(null, name);
    }

    @Override
    public List<Property> queryActivityProperty(String name) {
        return properties(Kind.ACTIVITY, name);
    }

    @Override
    public List<Property> queryProviderProperty(String name) {
        return properties(Kind.PROVIDER, name);
    }

    @Override
    public List<Property> queryReceiverProperty(String name) {
        return properties(Kind.RECEIVER, name);
    }

    @Override
    public List<Property> queryServiceProperty(String name) {
        return properties(Kind.SERVICE, name);
    }

    // Permissions

    @Override
    public int checkPermission(String permission, String name) {
        return isApp(name) ? Permissions.check(permission) : PERMISSION_DENIED;
    }

    @Override
    public boolean isPermissionRevokedByPolicy(String permission, String name) {
        return false;
    }

    @Override
    public PermissionInfo getPermissionInfo(String name, int flags) throws NameNotFoundException {
        return found(Permissions.find(name), name);
    }

    @Override
    public List<PermissionInfo> queryPermissionsByGroup(String group, int flags) throws NameNotFoundException {
        if (group != null) getPermissionGroupInfo(group, flags);
        List<PermissionInfo> members = new ArrayList<>();
        if (app.info.permissions == null) return members;
        for (PermissionInfo info : app.info.permissions) {
            if (Objects.equals(group, info.group)) members.add(new PermissionInfo(info));
        }
        return members;
    }

    @Override
    public PermissionGroupInfo getPermissionGroupInfo(String name, int flags) throws NameNotFoundException {
        List<PermissionGroupInfo> named = getAllPermissionGroups(flags);
        named.removeIf(group -> !group.name.equals(name));
        return found(first(named), name);
    }

    @Override
    public List<PermissionGroupInfo> getAllPermissionGroups(int flags) {
        List<PermissionGroupInfo> groups = new ArrayList<>(app.permissionGroups);
        groups.replaceAll(PermissionGroupInfo::new);
        return groups;
    }

    // Resources

    @Override
    public Resources getResourcesForApplication(String name) throws NameNotFoundException {
        return getResourcesForApplication(getApplicationInfo(name, 0));
    }

    @Override
    public Resources getResourcesForApplication(ApplicationInfo info) throws NameNotFoundException {
        return getResourcesForApplication(info, null);
    }

    @Override
    public Resources getResourcesForApplication(ApplicationInfo info, Configuration override)
        throws NameNotFoundException {
        if (PLATFORM.equals(info.packageName)) return Resources.getSystem();
        if (isApp(info.packageName)) return apk.resourcesWith(override);
        return found(info.publicSourceDir == null ? null : LoadedApk.openResources(info, override), info.packageName);
    }

    @Override
    public Resources getResourcesForActivity(ComponentName name) throws NameNotFoundException {
        return getResourcesForApplication(getActivityInfo(name, 0).applicationInfo);
    }

    /** Returns null if the package or the resource is missing. */
    private <T> T load(String name, ApplicationInfo info, Function<Resources, T> read) {
        try {
            return read.apply(info != null ? getResourcesForApplication(info) : getResourcesForApplication(name));
        } catch (NameNotFoundException | Resources.NotFoundException e) {
            return null;
        }
    }

    @Override
    public CharSequence getText(String name, int id, ApplicationInfo info) {
        return load(name, info, resources -> resources.getText(id));
    }

    @Override
    public XmlResourceParser getXml(String name, int id, ApplicationInfo info) {
        return load(name, info, resources -> resources.getXml(id));
    }

    @Override
    public Drawable getDrawable(String name, int id, ApplicationInfo info) {
        return load(name, info, resources -> resources.getDrawable(id, null));
    }

    @Override
    public CharSequence getApplicationLabel(ApplicationInfo info) {
        return info.loadLabel(this);
    }

    @Override
    public Drawable getDefaultActivityIcon() {
        return Resources.getSystem().getDrawable(android.R.drawable.sym_def_app_icon, null);
    }

    @Override
    public Drawable getApplicationIcon(ApplicationInfo info) {
        return info.loadIcon(this);
    }

    @Override
    public Drawable getApplicationIcon(String name) throws NameNotFoundException {
        return getApplicationInfo(name, 0).loadIcon(this);
    }

    @Override
    public Drawable getApplicationLogo(ApplicationInfo info) {
        return info.loadLogo(this);
    }

    @Override
    public Drawable getApplicationLogo(String name) throws NameNotFoundException {
        return getApplicationInfo(name, 0).loadLogo(this);
    }

    @Override
    public Drawable getApplicationBanner(ApplicationInfo info) {
        return info.loadBanner(this);
    }

    @Override
    public Drawable getApplicationBanner(String name) throws NameNotFoundException {
        return getApplicationInfo(name, 0).loadBanner(this);
    }

    private ActivityInfo activityFor(Intent intent) throws NameNotFoundException {
        return found(resolveActivity(intent, MATCH_DEFAULT_ONLY), intent).activityInfo;
    }

    @Override
    public Drawable getActivityIcon(ComponentName name) throws NameNotFoundException {
        return getActivityInfo(name, 0).loadIcon(this);
    }

    @Override
    public Drawable getActivityIcon(Intent intent) throws NameNotFoundException {
        return activityFor(intent).loadIcon(this);
    }

    @Override
    public Drawable getActivityLogo(ComponentName name) throws NameNotFoundException {
        return getActivityInfo(name, 0).loadLogo(this);
    }

    @Override
    public Drawable getActivityLogo(Intent intent) throws NameNotFoundException {
        return activityFor(intent).loadLogo(this);
    }

    @Override
    public Drawable getActivityBanner(ComponentName name) throws NameNotFoundException {
        return getActivityInfo(name, 0).loadBanner(this);
    }

    @Override
    public Drawable getActivityBanner(Intent intent) throws NameNotFoundException {
        return activityFor(intent).loadBanner(this);
    }

    @Override
    public Drawable getUserBadgedIcon(Drawable icon, UserHandle user) {
        return icon;
    }

    @Override
    public Drawable getUserBadgedDrawableForDensity(Drawable drawable, UserHandle user, Rect place, int density) {
        return drawable;
    }

    @Override
    public CharSequence getUserBadgedLabel(CharSequence label, UserHandle user) {
        return label;
    }

    // The device

    @Override
    public boolean hasSystemFeature(String name) {
        return hasSystemFeature(name, 0);
    }

    @Override
    public boolean hasSystemFeature(String name, int version) {
        return name != null && version <= 0 && FEATURES.contains(name);
    }

    @Override
    public FeatureInfo[] getSystemAvailableFeatures() {
        FeatureInfo[] features = new FeatureInfo[FEATURES.size()];
        for (int i = 0; i < features.length; i++) {
            features[i] = new FeatureInfo();
            features[i].name = FEATURES.get(i);
        }
        return features;
    }

    @Override
    public String[] getSystemSharedLibraryNames() {
        return new String[0];
    }

    @Override
    public List<SharedLibraryInfo> getSharedLibraries(int flags) {
        return new ArrayList<>();
    }

    @Override
    public List<ModuleInfo> getInstalledModules(int flags) {
        return new ArrayList<>();
    }

    @Override
    public ModuleInfo getModuleInfo(String name, int flags) throws NameNotFoundException {
        throw new NameNotFoundException(name);
    }

    @Override
    public ChangedPackages getChangedPackages(int sequenceNumber) {
        return null;
    }

    @Override
    public List<PackageInfo> getPreferredPackages(int flags) {
        return new ArrayList<>();
    }

    @Override
    public int getPreferredActivities(List<IntentFilter> filters, List<ComponentName> activities, String name) {
        return 0;
    }

    @Override
    public void addPreferredActivity(IntentFilter filter, int match, ComponentName[] among, ComponentName chosen) {
        Permissions.require("SET_PREFERRED_APPLICATIONS");
    }

    @Override
    public void clearPackagePreferredActivities(String name) {}

    @Override
    public boolean isSafeMode() {
        return false;
    }

    @Override
    public boolean isDeviceUpgrading() {
        return false;
    }

    @Override
    public boolean isInstantApp() {
        return false;
    }

    @Override
    public boolean isInstantApp(String name) {
        return false;
    }

    @Override
    public boolean isPackageSuspended() {
        return false;
    }

    @Override
    public boolean isPackageSuspended(String name) throws NameNotFoundException {
        getPackageUid(name, 0);
        return false;
    }

    @Override
    public Bundle getSuspendedPackageAppExtras() {
        return null;
    }

    @Override
    public boolean isAutoRevokeWhitelisted() {
        return true;
    }

    @Override
    public boolean canRequestPackageInstalls() {
        return false;
    }
}
