package android.internal.app;

import android.R.attr;
import android.content.ComponentName;
import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.content.pm.ApplicationInfo;
import android.content.pm.ComponentInfo;
import android.content.pm.ConfigurationInfo;
import android.content.pm.FeatureGroupInfo;
import android.content.pm.FeatureInfo;
import android.content.pm.InstrumentationInfo;
import android.content.pm.PackageInfo;
import android.content.pm.PackageItemInfo;
import android.content.pm.PackageManager;
import android.content.pm.PathPermission;
import android.content.pm.PermissionGroupInfo;
import android.content.pm.PermissionInfo;
import android.content.pm.ProviderInfo;
import android.content.pm.ServiceInfo;
import android.content.pm.Signature;
import android.content.pm.SigningInfo;
import android.internal.app.AppPackage.Component;
import android.internal.app.AppPackage.Kind;
import android.os.Build;
import android.os.Bundle;
import android.os.PatternMatcher;
import android.os.Process;
import android.os.storage.StorageManager;
import android.util.Log;
import java.io.File;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.json.JSONException;
import org.json.JSONObject;

/** Turns the description that android/install/describe.go gives of an APK into the API's classes. */
final class ManifestReader {

    private static final int NETWORK_GROUP = 3003;

    private final AppPackage app = new AppPackage();
    private final PackageInfo info = app.info;
    private final ApplicationInfo application = new ApplicationInfo();

    static AppPackage read(String description) {
        ManifestReader reader = new ManifestReader();
        try {
            reader.readPackage(new JSONObject(description));
        } catch (JSONException e) {
            throw new IllegalStateException(e);
        }
        return reader.app;
    }

    private void readPackage(JSONObject json) {
        Element root = new Element(json.optJSONObject("Element"));
        info.packageName = json.optString("Package");
        info.setLongVersionCode(json.optLong("VersionCode"));
        info.versionName = Element.string(json, "VersionName");
        info.sharedUserId = root.text(attr.sharedUserId, null);
        info.installLocation = root.number(attr.installLocation, -1);
        info.firstInstallTime = System.currentTimeMillis() - Process.getElapsedCpuTime();
        info.lastUpdateTime = info.firstInstallTime;
        info.applicationInfo = application;
        application.minSdkVersion = json.optInt("MinSDK");
        application.targetSdkVersion = json.optInt("TargetSDK");
        application.compileSdkVersion = json.optInt("CompileSDK");
        readApplication(json.optJSONObject("Application"));
        readPaths(json);
        readSigners(json.optJSONObject("Signers"));
        readPermissions(json, root);
        info.gids = app.requests("android.permission.INTERNET") ? new int[] { NETWORK_GROUP } : new int[0];
        readRequirements(root);
        for (JSONObject component : Element.objects(json, "Components")) readComponent(component);
    }

    private void readApplication(JSONObject json) {
        Element e = readItem(application, json, null);
        application.className = application.name;
        application.appComponentFactory = Element.string(json, "ComponentFactory");
        application.permission = Element.string(json, "Permission");
        application.processName = processName(e.text(attr.process, info.packageName));
        application.taskAffinity = e.text(attr.taskAffinity, info.packageName);
        application.backupAgentName = e.text(attr.backupAgent, null);
        application.manageSpaceActivityName = e.text(attr.manageSpaceActivity, null);
        application.theme = e.resource(attr.theme);
        application.descriptionRes = e.resource(attr.description);
        application.uiOptions = e.number(attr.uiOptions, 0);
        application.category = e.number(attr.appCategory, ApplicationInfo.CATEGORY_UNDEFINED);
        application.enabled = json.optBoolean("Enabled");
        application.uid = Process.myUid();
        application.storageUuid = StorageManager.UUID_DEFAULT;
        application.flags =
            ApplicationInfo.FLAG_INSTALLED |
            ApplicationInfo.FLAG_ALLOW_CLEAR_USER_DATA |
            ApplicationInfo.FLAG_SUPPORTS_SMALL_SCREENS |
            ApplicationInfo.FLAG_SUPPORTS_NORMAL_SCREENS |
            ApplicationInfo.FLAG_SUPPORTS_LARGE_SCREENS |
            ApplicationInfo.FLAG_SUPPORTS_XLARGE_SCREENS |
            ApplicationInfo.FLAG_RESIZEABLE_FOR_SCREENS |
            ApplicationInfo.FLAG_SUPPORTS_SCREEN_DENSITIES |
            e.flag(attr.debuggable, ApplicationInfo.FLAG_DEBUGGABLE) |
            e.flag(attr.largeHeap, ApplicationInfo.FLAG_LARGE_HEAP) |
            e.flag(attr.supportsRtl, ApplicationInfo.FLAG_SUPPORTS_RTL) |
            e.flag(attr.testOnly, ApplicationInfo.FLAG_TEST_ONLY) |
            e.flag(attr.isGame, ApplicationInfo.FLAG_IS_GAME) |
            e.flag(attr.multiArch, ApplicationInfo.FLAG_MULTIARCH);
        if (json.optBoolean("HasCode")) application.flags |= ApplicationInfo.FLAG_HAS_CODE;
        if (json.optBoolean("AllowBackup")) application.flags |= ApplicationInfo.FLAG_ALLOW_BACKUP;
        if (e.isSet(attr.extractNativeLibs, true)) application.flags |= ApplicationInfo.FLAG_EXTRACT_NATIVE_LIBS;
        int target = application.targetSdkVersion;
        boolean isAccelerated = e.isSet(attr.hardwareAccelerated, target >= Build.VERSION_CODES.ICE_CREAM_SANDWICH);
        if (isAccelerated) application.flags |= ApplicationInfo.FLAG_HARDWARE_ACCELERATED;
        boolean usesCleartext = e.isSet(attr.usesCleartextTraffic, target < Build.VERSION_CODES.P);
        if (usesCleartext) application.flags |= ApplicationInfo.FLAG_USES_CLEARTEXT_TRAFFIC;
    }

    private String processName(String given) {
        return given.startsWith(":") ? info.packageName + given : given;
    }

    private void readPaths(JSONObject json) {
        List<String> paths = Element.strings(json, "Paths");
        application.sourceDir = paths.get(0);
        application.publicSourceDir = application.sourceDir;
        application.nativeLibraryDir = new File(application.sourceDir).getParent() + "/lib/arm64";
        application.dataDir = "/data/user/0/" + info.packageName;
        application.deviceProtectedDataDir = "/data/user_de/0/" + info.packageName;
        if (paths.size() == 1) return;
        application.splitSourceDirs = paths.subList(1, paths.size()).toArray(new String[0]);
        application.splitPublicSourceDirs = application.splitSourceDirs;
        application.splitNames = Element.strings(json, "Splits").toArray(new String[0]);
        info.splitNames = application.splitNames;
        info.splitRevisionCodes = new int[info.splitNames.length];
    }

    private void readSigners(JSONObject json) {
        Signature[] current = signatures(json, "Certificates");
        Signature[] history = signatures(json, "History");
        info.signingInfo = new SigningInfo(current, history);
        // An app that compares its signature with a constant must go on working after its key is rotated.
        info.signatures = history.length > 0 ? new Signature[] { history[0] } : current;
    }

    private static Signature[] signatures(JSONObject json, String name) {
        List<Signature> signatures = new ArrayList<>();
        for (String text : Element.strings(json, name)) signatures.add(new Signature(Base64.getDecoder().decode(text)));
        return signatures.toArray(new Signature[0]);
    }

    private void readPermissions(JSONObject json, Element root) {
        Set<String> requested = new LinkedHashSet<>();
        for (JSONObject use : Element.objects(json, "UsesPermissions")) {
            int maxSdk = use.optInt("MaxSDK");
            if (maxSdk == 0 || maxSdk >= Build.VERSION.SDK_INT) requested.add(use.optString("Name"));
        }
        info.requestedPermissions = orNull(requested.toArray(new String[0]));
        List<PermissionInfo> declared = new ArrayList<>();
        for (Element e : root.children("permission")) {
            PermissionInfo permission = readNamed(new PermissionInfo(), e);
            permission.group = e.text(attr.permissionGroup, null);
            permission.protectionLevel = e.number(attr.protectionLevel, PermissionInfo.PROTECTION_NORMAL);
            permission.descriptionRes = e.resource(attr.description);
            declared.add(permission);
        }
        info.permissions = orNull(declared.toArray(new PermissionInfo[0]));
        for (Element e : root.children("permission-group")) {
            PermissionGroupInfo group = readNamed(new PermissionGroupInfo(), e);
            group.descriptionRes = e.resource(attr.description);
            app.permissionGroups.add(group);
        }
    }

    private void readRequirements(Element root) {
        info.reqFeatures = features(root);
        List<FeatureGroupInfo> groups = new ArrayList<>();
        for (Element e : root.children("feature-group")) {
            FeatureGroupInfo group = new FeatureGroupInfo();
            group.features = features(e);
            groups.add(group);
        }
        info.featureGroups = orNull(groups.toArray(new FeatureGroupInfo[0]));
        List<ConfigurationInfo> configurations = new ArrayList<>();
        for (Element e : root.children("uses-configuration")) {
            ConfigurationInfo configuration = new ConfigurationInfo();
            configuration.reqTouchScreen = e.number(attr.reqTouchScreen, 0);
            configuration.reqKeyboardType = e.number(attr.reqKeyboardType, 0);
            configuration.reqNavigation = e.number(attr.reqNavigation, 0);
            configuration.reqInputFeatures =
                e.flag(attr.reqHardKeyboard, ConfigurationInfo.INPUT_FEATURE_HARD_KEYBOARD) |
                e.flag(attr.reqFiveWayNav, ConfigurationInfo.INPUT_FEATURE_FIVE_WAY_NAV);
            configurations.add(configuration);
        }
        info.configPreferences = orNull(configurations.toArray(new ConfigurationInfo[0]));
        List<InstrumentationInfo> instrumentations = new ArrayList<>();
        for (Element e : root.children("instrumentation")) {
            InstrumentationInfo instrumentation = readNamed(new InstrumentationInfo(), e);
            instrumentation.targetPackage = e.text(attr.targetPackage, null);
            instrumentation.functionalTest = e.isSet(attr.functionalTest, false);
            instrumentation.handleProfiling = e.isSet(attr.handleProfiling, false);
            instrumentation.sourceDir = application.sourceDir;
            instrumentation.publicSourceDir = application.sourceDir;
            instrumentation.dataDir = application.dataDir;
            instrumentations.add(instrumentation);
        }
        info.instrumentation = orNull(instrumentations.toArray(new InstrumentationInfo[0]));
    }

    private static FeatureInfo[] features(Element parent) {
        List<FeatureInfo> features = new ArrayList<>();
        for (Element e : parent.children("uses-feature")) {
            FeatureInfo feature = new FeatureInfo();
            feature.name = e.text(attr.name, null);
            feature.version = e.number(attr.version, 0);
            feature.reqGlEsVersion = e.number(attr.glEsVersion, FeatureInfo.GL_ES_VERSION_UNDEFINED);
            feature.flags = e.isSet(attr.required, true) ? FeatureInfo.FLAG_REQUIRED : 0;
            features.add(feature);
        }
        return orNull(features.toArray(new FeatureInfo[0]));
    }

    private static <T> T[] orNull(T[] array) {
        return array.length == 0 ? null : array;
    }

    private <T extends PackageItemInfo> T readNamed(T item, Element e) {
        item.packageName = info.packageName;
        item.name = e.text(attr.name, "");
        if (item.name.startsWith(".")) item.name = info.packageName + item.name;
        item.labelRes = e.resource(attr.label);
        item.nonLocalizedLabel = item.labelRes == 0 ? e.text(attr.label, null) : null;
        item.icon = e.resource(attr.icon);
        item.logo = e.resource(attr.logo);
        item.banner = e.resource(attr.banner);
        return item;
    }

    /** Reads what the application and its components have in common, and returns the element. */
    private Element readItem(PackageItemInfo item, JSONObject json, Kind kind) {
        Element e = new Element(json.optJSONObject("Element"));
        readNamed(item, e);
        item.name = Element.string(json, "Name");
        for (JSONObject entry : Element.objects(json, "MetaData")) {
            if (item.metaData == null) item.metaData = new Bundle();
            putMetaData(item.metaData, entry);
        }
        for (Element property : e.children("property")) {
            String owner = kind == null ? null : item.name;
            app.properties.add(
                new AppPackage.Declared(
                    kind,
                    new PackageManager.Property(
                        property.text(attr.name, ""),
                        property.value(attr.value),
                        property.resource(attr.resource),
                        info.packageName,
                        owner
                    )
                )
            );
        }
        return e;
    }

    private static void putMetaData(Bundle into, JSONObject entry) {
        String name = entry.optString("Name");
        int resource = (int) entry.optLong("Resource");
        Object value = resource != 0 ? Integer.valueOf(resource) : Element.valueOf(entry.optJSONObject("Value"));
        if (value instanceof String text) into.putString(name, text);
        if (value instanceof Boolean isSet) into.putBoolean(name, isSet);
        if (value instanceof Integer number) into.putInt(name, number);
        if (value instanceof Float number) into.putFloat(name, number);
    }

    private void readComponent(JSONObject json) {
        Element e = new Element(json.optJSONObject("Element"));
        Kind kind = switch (json.optString("Kind")) {
            case "service" -> Kind.SERVICE;
            case "receiver" -> Kind.RECEIVER;
            case "provider" -> Kind.PROVIDER;
            default -> Kind.ACTIVITY;
        };
        ComponentInfo component = switch (kind) {
            case SERVICE -> service(json, e);
            case PROVIDER -> provider(json, e);
            default -> activity(json, e);
        };
        readItem(component, json, kind);
        if (component.name == null) return;
        component.applicationInfo = application;
        component.enabled = json.optBoolean("Enabled");
        component.exported = json.optBoolean("Exported");
        component.processName = processName(e.text(attr.process, application.processName));
        component.descriptionRes = e.resource(attr.description);
        component.directBootAware = e.isSet(attr.directBootAware, false);
        if (component instanceof ActivityInfo alias && alias.targetActivity != null) inheritFromTarget(alias);
        List<IntentFilter> filters = new ArrayList<>();
        for (JSONObject filter : Element.objects(json, "Filters")) filters.add(filter(filter));
        app.components.add(new Component(kind, component, filters));
    }

    private ActivityInfo activity(JSONObject json, Element e) {
        ActivityInfo activity = new ActivityInfo();
        activity.permission = Element.string(json, "Permission");
        activity.targetActivity = Element.string(json, "Target");
        activity.parentActivityName = Element.string(json, "Parent");
        activity.launchMode = json.optInt("LaunchMode");
        activity.screenOrientation = json.optInt("ScreenOrientation");
        activity.configChanges = json.optInt("ConfigChanges");
        activity.softInputMode = json.optInt("SoftInputMode");
        activity.theme = e.resource(attr.theme);
        activity.taskAffinity = e.text(attr.taskAffinity, application.taskAffinity);
        activity.uiOptions = e.number(attr.uiOptions, application.uiOptions);
        activity.documentLaunchMode = e.number(attr.documentLaunchMode, 0);
        activity.persistableMode = e.number(attr.persistableMode, 0);
        activity.colorMode = e.number(attr.colorMode, 0);
        activity.flags =
            e.flag(attr.noHistory, ActivityInfo.FLAG_NO_HISTORY) |
            e.flag(attr.excludeFromRecents, ActivityInfo.FLAG_EXCLUDE_FROM_RECENTS) |
            e.flag(attr.multiprocess, ActivityInfo.FLAG_MULTIPROCESS) |
            e.flag(attr.finishOnTaskLaunch, ActivityInfo.FLAG_FINISH_ON_TASK_LAUNCH) |
            e.flag(attr.clearTaskOnLaunch, ActivityInfo.FLAG_CLEAR_TASK_ON_LAUNCH) |
            e.flag(attr.alwaysRetainTaskState, ActivityInfo.FLAG_ALWAYS_RETAIN_TASK_STATE) |
            e.flag(attr.stateNotNeeded, ActivityInfo.FLAG_STATE_NOT_NEEDED) |
            e.flag(attr.allowTaskReparenting, ActivityInfo.FLAG_ALLOW_TASK_REPARENTING) |
            e.flag(attr.immersive, ActivityInfo.FLAG_IMMERSIVE);
        boolean isAccelerated = (application.flags & ApplicationInfo.FLAG_HARDWARE_ACCELERATED) != 0;
        if (e.isSet(attr.hardwareAccelerated, isAccelerated)) activity.flags |= ActivityInfo.FLAG_HARDWARE_ACCELERATED;
        return activity;
    }

    private void inheritFromTarget(ActivityInfo alias) {
        Component found = app.find(Kind.ACTIVITY, new ComponentName(info.packageName, alias.targetActivity));
        if (found == null) return;
        ActivityInfo target = (ActivityInfo) found.info();
        alias.theme = target.theme;
        alias.flags = target.flags;
        alias.launchMode = target.launchMode;
        alias.configChanges = target.configChanges;
        alias.screenOrientation = target.screenOrientation;
        alias.softInputMode = target.softInputMode;
        alias.taskAffinity = target.taskAffinity;
        if (alias.icon == 0) alias.icon = target.icon;
        if (alias.labelRes != 0 || alias.nonLocalizedLabel != null) return;
        alias.labelRes = target.labelRes;
        alias.nonLocalizedLabel = target.nonLocalizedLabel;
    }

    private static ServiceInfo service(JSONObject json, Element e) {
        ServiceInfo service = new ServiceInfo(
            e.number(attr.foregroundServiceType, ServiceInfo.FOREGROUND_SERVICE_TYPE_NONE)
        );
        service.permission = Element.string(json, "Permission");
        service.flags =
            e.flag(attr.stopWithTask, ServiceInfo.FLAG_STOP_WITH_TASK) |
            e.flag(attr.isolatedProcess, ServiceInfo.FLAG_ISOLATED_PROCESS);
        return service;
    }

    private static ProviderInfo provider(JSONObject json, Element e) {
        ProviderInfo provider = new ProviderInfo();
        provider.authority = String.join(";", Element.strings(json, "Authorities"));
        provider.readPermission = Element.string(json, "ReadPermission");
        provider.writePermission = Element.string(json, "WritePermission");
        provider.initOrder = json.optInt("InitOrder");
        provider.multiprocess = e.isSet(attr.multiprocess, false);
        provider.isSyncable = e.isSet(attr.syncable, false);
        List<PatternMatcher> granted = new ArrayList<>();
        for (Element grant : e.children("grant-uri-permission")) granted.add(pathOf(grant));
        provider.uriPermissionPatterns = orNull(granted.toArray(new PatternMatcher[0]));
        provider.grantUriPermissions = json.optBoolean("GrantsURIPermissions") || !granted.isEmpty();
        List<PathPermission> guarded = new ArrayList<>();
        for (Element guard : e.children("path-permission")) {
            PatternMatcher path = pathOf(guard);
            String both = guard.text(attr.permission, null);
            guarded.add(
                new PathPermission(
                    path.getPath(),
                    path.getType(),
                    guard.text(attr.readPermission, both),
                    guard.text(attr.writePermission, both)
                )
            );
        }
        provider.pathPermissions = orNull(guarded.toArray(new PathPermission[0]));
        return provider;
    }

    private static PatternMatcher pathOf(Element e) {
        String pattern = e.text(attr.pathPattern, null);
        if (pattern != null) return new PatternMatcher(pattern, PatternMatcher.PATTERN_SIMPLE_GLOB);
        String prefix = e.text(attr.pathPrefix, null);
        if (prefix != null) return new PatternMatcher(prefix, PatternMatcher.PATTERN_PREFIX);
        return new PatternMatcher(e.text(attr.path, ""), PatternMatcher.PATTERN_LITERAL);
    }

    private static IntentFilter filter(JSONObject json) {
        IntentFilter filter = new IntentFilter();
        filter.setPriority(json.optInt("Priority"));
        for (String action : Element.strings(json, "Actions")) filter.addAction(action);
        for (String category : Element.strings(json, "Categories")) filter.addCategory(category);
        for (JSONObject data : Element.objects(json, "Data")) addData(filter, data);
        return filter;
    }

    private static void addData(IntentFilter filter, JSONObject data) {
        String scheme = Element.string(data, "Scheme");
        if (scheme != null) filter.addDataScheme(scheme);
        addPath(filter, Element.string(data, "Path"), PatternMatcher.PATTERN_LITERAL);
        addPath(filter, Element.string(data, "PathPrefix"), PatternMatcher.PATTERN_PREFIX);
        addPath(filter, Element.string(data, "PathSuffix"), PatternMatcher.PATTERN_SUFFIX);
        addPath(filter, Element.string(data, "PathPattern"), PatternMatcher.PATTERN_SIMPLE_GLOB);
        String host = Element.string(data, "Host");
        String type = Element.string(data, "MIMEType");
        try {
            if (host != null) filter.addDataAuthority(host, Element.string(data, "Port"));
            if (type != null) filter.addDataType(type);
        } catch (IntentFilter.MalformedMimeTypeException | NumberFormatException e) {
            Log.w("PackageManager", "A data element of an intent filter is malformed: " + e);
        }
    }

    private static void addPath(IntentFilter filter, String path, int type) {
        if (path != null) filter.addDataPath(path, type);
    }
}
