package android.content.pm;

import android.content.ComponentName;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.res.Configuration;
import android.content.res.Resources;
import android.content.res.XmlResourceParser;
import android.graphics.Rect;
import android.graphics.drawable.Drawable;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Bundle;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.UserHandle;
import android.util.AndroidException;
import java.util.List;

public abstract class PackageManager {

    public static final String EXTRA_VERIFICATION_ID = "android.content.pm.extra.VERIFICATION_ID";
    public static final String EXTRA_VERIFICATION_RESULT = "android.content.pm.extra.VERIFICATION_RESULT";
    public static final String FEATURE_ACTIVITIES_ON_SECONDARY_DISPLAYS =
        "android.software.activities_on_secondary_displays";
    public static final String FEATURE_APP_WIDGETS = "android.software.app_widgets";
    public static final String FEATURE_AUDIO_LOW_LATENCY = "android.hardware.audio.low_latency";
    public static final String FEATURE_AUDIO_OUTPUT = "android.hardware.audio.output";
    public static final String FEATURE_AUDIO_PRO = "android.hardware.audio.pro";
    public static final String FEATURE_AUTOFILL = "android.software.autofill";
    public static final String FEATURE_AUTOMOTIVE = "android.hardware.type.automotive";
    public static final String FEATURE_BACKUP = "android.software.backup";
    public static final String FEATURE_BLUETOOTH = "android.hardware.bluetooth";
    public static final String FEATURE_BLUETOOTH_LE = "android.hardware.bluetooth_le";
    public static final String FEATURE_CAMERA = "android.hardware.camera";
    public static final String FEATURE_CAMERA_ANY = "android.hardware.camera.any";
    public static final String FEATURE_CAMERA_AR = "android.hardware.camera.ar";
    public static final String FEATURE_CAMERA_AUTOFOCUS = "android.hardware.camera.autofocus";
    public static final String FEATURE_CAMERA_CAPABILITY_MANUAL_POST_PROCESSING =
        "android.hardware.camera.capability.manual_post_processing";
    public static final String FEATURE_CAMERA_CAPABILITY_MANUAL_SENSOR =
        "android.hardware.camera.capability.manual_sensor";
    public static final String FEATURE_CAMERA_CAPABILITY_RAW = "android.hardware.camera.capability.raw";
    public static final String FEATURE_CAMERA_CONCURRENT = "android.hardware.camera.concurrent";
    public static final String FEATURE_CAMERA_EXTERNAL = "android.hardware.camera.external";
    public static final String FEATURE_CAMERA_FLASH = "android.hardware.camera.flash";
    public static final String FEATURE_CAMERA_FRONT = "android.hardware.camera.front";
    public static final String FEATURE_CAMERA_LEVEL_FULL = "android.hardware.camera.level.full";
    public static final String FEATURE_CANT_SAVE_STATE = "android.software.cant_save_state";
    public static final String FEATURE_COMPANION_DEVICE_SETUP = "android.software.companion_device_setup";
    public static final String FEATURE_CONNECTION_SERVICE = "android.software.connectionservice";
    public static final String FEATURE_CONSUMER_IR = "android.hardware.consumerir";
    public static final String FEATURE_CONTROLS = "android.software.controls";
    public static final String FEATURE_DEVICE_ADMIN = "android.software.device_admin";
    public static final String FEATURE_EMBEDDED = "android.hardware.type.embedded";
    public static final String FEATURE_ETHERNET = "android.hardware.ethernet";
    public static final String FEATURE_EXPANDED_PICTURE_IN_PICTURE = "android.software.expanded_picture_in_picture";
    public static final String FEATURE_FACE = "android.hardware.biometrics.face";
    public static final String FEATURE_FAKETOUCH = "android.hardware.faketouch";
    public static final String FEATURE_FAKETOUCH_MULTITOUCH_DISTINCT = "android.hardware.faketouch.multitouch.distinct";
    public static final String FEATURE_FAKETOUCH_MULTITOUCH_JAZZHAND = "android.hardware.faketouch.multitouch.jazzhand";
    public static final String FEATURE_FINGERPRINT = "android.hardware.fingerprint";
    public static final String FEATURE_FREEFORM_WINDOW_MANAGEMENT = "android.software.freeform_window_management";
    public static final String FEATURE_GAMEPAD = "android.hardware.gamepad";
    public static final String FEATURE_HARDWARE_KEYSTORE = "android.hardware.hardware_keystore";
    public static final String FEATURE_HIFI_SENSORS = "android.hardware.sensor.hifi_sensors";
    public static final String FEATURE_HOME_SCREEN = "android.software.home_screen";
    public static final String FEATURE_IDENTITY_CREDENTIAL_HARDWARE = "android.hardware.identity_credential";
    public static final String FEATURE_IDENTITY_CREDENTIAL_HARDWARE_DIRECT_ACCESS =
        "android.hardware.identity_credential_direct_access";
    public static final String FEATURE_INPUT_METHODS = "android.software.input_methods";
    public static final String FEATURE_IPSEC_TUNNELS = "android.software.ipsec_tunnels";
    public static final String FEATURE_IPSEC_TUNNEL_MIGRATION = "android.software.ipsec_tunnel_migration";
    public static final String FEATURE_IRIS = "android.hardware.biometrics.iris";
    public static final String FEATURE_KEYSTORE_APP_ATTEST_KEY = "android.hardware.keystore.app_attest_key";
    public static final String FEATURE_KEYSTORE_LIMITED_USE_KEY = "android.hardware.keystore.limited_use_key";
    public static final String FEATURE_KEYSTORE_SINGLE_USE_KEY = "android.hardware.keystore.single_use_key";
    public static final String FEATURE_LEANBACK = "android.software.leanback";
    public static final String FEATURE_LEANBACK_ONLY = "android.software.leanback_only";
    public static final String FEATURE_LIVE_TV = "android.software.live_tv";
    public static final String FEATURE_LIVE_WALLPAPER = "android.software.live_wallpaper";
    public static final String FEATURE_LOCATION = "android.hardware.location";
    public static final String FEATURE_LOCATION_GPS = "android.hardware.location.gps";
    public static final String FEATURE_LOCATION_NETWORK = "android.hardware.location.network";
    public static final String FEATURE_MANAGED_USERS = "android.software.managed_users";
    public static final String FEATURE_MICROPHONE = "android.hardware.microphone";
    public static final String FEATURE_MIDI = "android.software.midi";
    public static final String FEATURE_NFC = "android.hardware.nfc";
    public static final String FEATURE_NFC_BEAM = "android.sofware.nfc.beam";
    public static final String FEATURE_NFC_HOST_CARD_EMULATION = "android.hardware.nfc.hce";
    public static final String FEATURE_NFC_HOST_CARD_EMULATION_NFCF = "android.hardware.nfc.hcef";
    public static final String FEATURE_NFC_OFF_HOST_CARD_EMULATION_ESE = "android.hardware.nfc.ese";
    public static final String FEATURE_NFC_OFF_HOST_CARD_EMULATION_UICC = "android.hardware.nfc.uicc";
    public static final String FEATURE_OPENGLES_DEQP_LEVEL = "android.software.opengles.deqp.level";
    public static final String FEATURE_OPENGLES_EXTENSION_PACK = "android.hardware.opengles.aep";
    public static final String FEATURE_PC = "android.hardware.type.pc";
    public static final String FEATURE_PICTURE_IN_PICTURE = "android.software.picture_in_picture";
    public static final String FEATURE_PRINTING = "android.software.print";
    public static final String FEATURE_RAM_LOW = "android.hardware.ram.low";
    public static final String FEATURE_RAM_NORMAL = "android.hardware.ram.normal";
    public static final String FEATURE_SCREEN_LANDSCAPE = "android.hardware.screen.landscape";
    public static final String FEATURE_SCREEN_PORTRAIT = "android.hardware.screen.portrait";
    public static final String FEATURE_SECURELY_REMOVES_USERS = "android.software.securely_removes_users";
    public static final String FEATURE_SECURE_LOCK_SCREEN = "android.software.secure_lock_screen";
    public static final String FEATURE_SECURITY_MODEL_COMPATIBLE = "android.hardware.security.model.compatible";
    public static final String FEATURE_SENSOR_ACCELEROMETER = "android.hardware.sensor.accelerometer";
    public static final String FEATURE_SENSOR_ACCELEROMETER_LIMITED_AXES =
        "android.hardware.sensor.accelerometer_limited_axes";
    public static final String FEATURE_SENSOR_ACCELEROMETER_LIMITED_AXES_UNCALIBRATED =
        "android.hardware.sensor.accelerometer_limited_axes_uncalibrated";
    public static final String FEATURE_SENSOR_AMBIENT_TEMPERATURE = "android.hardware.sensor.ambient_temperature";
    public static final String FEATURE_SENSOR_BAROMETER = "android.hardware.sensor.barometer";
    public static final String FEATURE_SENSOR_COMPASS = "android.hardware.sensor.compass";
    public static final String FEATURE_SENSOR_DYNAMIC_HEAD_TRACKER = "android.hardware.sensor.dynamic.head_tracker";
    public static final String FEATURE_SENSOR_GYROSCOPE = "android.hardware.sensor.gyroscope";
    public static final String FEATURE_SENSOR_GYROSCOPE_LIMITED_AXES = "android.hardware.sensor.gyroscope_limited_axes";
    public static final String FEATURE_SENSOR_GYROSCOPE_LIMITED_AXES_UNCALIBRATED =
        "android.hardware.sensor.gyroscope_limited_axes_uncalibrated";
    public static final String FEATURE_SENSOR_HEADING = "android.hardware.sensor.heading";
    public static final String FEATURE_SENSOR_HEART_RATE = "android.hardware.sensor.heartrate";
    public static final String FEATURE_SENSOR_HEART_RATE_ECG = "android.hardware.sensor.heartrate.ecg";
    public static final String FEATURE_SENSOR_HINGE_ANGLE = "android.hardware.sensor.hinge_angle";
    public static final String FEATURE_SENSOR_LIGHT = "android.hardware.sensor.light";
    public static final String FEATURE_SENSOR_PROXIMITY = "android.hardware.sensor.proximity";
    public static final String FEATURE_SENSOR_RELATIVE_HUMIDITY = "android.hardware.sensor.relative_humidity";
    public static final String FEATURE_SENSOR_STEP_COUNTER = "android.hardware.sensor.stepcounter";
    public static final String FEATURE_SENSOR_STEP_DETECTOR = "android.hardware.sensor.stepdetector";
    public static final String FEATURE_SE_OMAPI_ESE = "android.hardware.se.omapi.ese";
    public static final String FEATURE_SE_OMAPI_SD = "android.hardware.se.omapi.sd";
    public static final String FEATURE_SE_OMAPI_UICC = "android.hardware.se.omapi.uicc";
    public static final String FEATURE_SIP = "android.software.sip";
    public static final String FEATURE_SIP_VOIP = "android.software.sip.voip";
    public static final String FEATURE_STRONGBOX_KEYSTORE = "android.hardware.strongbox_keystore";
    public static final String FEATURE_TELECOM = "android.software.telecom";
    public static final String FEATURE_TELEPHONY = "android.hardware.telephony";
    public static final String FEATURE_TELEPHONY_CALLING = "android.hardware.telephony.calling";
    public static final String FEATURE_TELEPHONY_CDMA = "android.hardware.telephony.cdma";
    public static final String FEATURE_TELEPHONY_DATA = "android.hardware.telephony.data";
    public static final String FEATURE_TELEPHONY_EUICC = "android.hardware.telephony.euicc";
    public static final String FEATURE_TELEPHONY_EUICC_MEP = "android.hardware.telephony.euicc.mep";
    public static final String FEATURE_TELEPHONY_GSM = "android.hardware.telephony.gsm";
    public static final String FEATURE_TELEPHONY_IMS = "android.hardware.telephony.ims";
    public static final String FEATURE_TELEPHONY_MBMS = "android.hardware.telephony.mbms";
    public static final String FEATURE_TELEPHONY_MESSAGING = "android.hardware.telephony.messaging";
    public static final String FEATURE_TELEPHONY_RADIO_ACCESS = "android.hardware.telephony.radio.access";
    public static final String FEATURE_TELEPHONY_SUBSCRIPTION = "android.hardware.telephony.subscription";
    public static final String FEATURE_TELEVISION = "android.hardware.type.television";
    public static final String FEATURE_TOUCHSCREEN = "android.hardware.touchscreen";
    public static final String FEATURE_TOUCHSCREEN_MULTITOUCH = "android.hardware.touchscreen.multitouch";
    public static final String FEATURE_TOUCHSCREEN_MULTITOUCH_DISTINCT =
        "android.hardware.touchscreen.multitouch.distinct";
    public static final String FEATURE_TOUCHSCREEN_MULTITOUCH_JAZZHAND =
        "android.hardware.touchscreen.multitouch.jazzhand";
    public static final String FEATURE_USB_ACCESSORY = "android.hardware.usb.accessory";
    public static final String FEATURE_USB_HOST = "android.hardware.usb.host";
    public static final String FEATURE_VERIFIED_BOOT = "android.software.verified_boot";
    public static final String FEATURE_VR_HEADTRACKING = "android.hardware.vr.headtracking";
    public static final String FEATURE_VR_MODE = "android.software.vr.mode";
    public static final String FEATURE_VR_MODE_HIGH_PERFORMANCE = "android.hardware.vr.high_performance";
    public static final String FEATURE_VULKAN_DEQP_LEVEL = "android.software.vulkan.deqp.level";
    public static final String FEATURE_VULKAN_HARDWARE_COMPUTE = "android.hardware.vulkan.compute";
    public static final String FEATURE_VULKAN_HARDWARE_LEVEL = "android.hardware.vulkan.level";
    public static final String FEATURE_VULKAN_HARDWARE_VERSION = "android.hardware.vulkan.version";
    public static final String FEATURE_WATCH = "android.hardware.type.watch";
    public static final String FEATURE_WEBVIEW = "android.software.webview";
    public static final String FEATURE_WIFI = "android.hardware.wifi";
    public static final String FEATURE_WIFI_AWARE = "android.hardware.wifi.aware";
    public static final String FEATURE_WIFI_DIRECT = "android.hardware.wifi.direct";
    public static final String FEATURE_WIFI_PASSPOINT = "android.hardware.wifi.passpoint";
    public static final String FEATURE_WIFI_RTT = "android.hardware.wifi.rtt";
    public static final String FEATURE_WINDOW_MAGNIFICATION = "android.software.window_magnification";
    public static final String PROPERTY_MEDIA_CAPABILITIES = "android.media.PROPERTY_MEDIA_CAPABILITIES";
    public static final String PROPERTY_SELF_CERTIFIED_NETWORK_CAPABILITIES =
        "android.net.PROPERTY_SELF_CERTIFIED_NETWORK_CAPABILITIES";
    public static final int SIGNATURE_UNKNOWN_PACKAGE = -4;
    public static final int SIGNATURE_NO_MATCH = -3;
    public static final int SIGNATURE_SECOND_NOT_SIGNED = -2;
    public static final int PERMISSION_DENIED = -1;
    public static final int SIGNATURE_FIRST_NOT_SIGNED = -1;
    public static final int VERIFICATION_REJECT = -1;
    public static final int VERSION_CODE_HIGHEST = -1;
    public static final int CERT_INPUT_RAW_X509 = 0;
    public static final int COMPONENT_ENABLED_STATE_DEFAULT = 0;
    public static final int INSTALL_REASON_UNKNOWN = 0;
    public static final int INSTALL_SCENARIO_DEFAULT = 0;
    public static final int PERMISSION_GRANTED = 0;
    public static final int SIGNATURE_MATCH = 0;
    public static final int CERT_INPUT_SHA256 = 1;
    public static final int COMPONENT_ENABLED_STATE_ENABLED = 1;
    public static final int DONT_KILL_APP = 1;
    public static final int FLAG_PERMISSION_WHITELIST_SYSTEM = 0x1;
    public static final int GET_ACTIVITIES = 1;
    public static final int INSTALL_REASON_POLICY = 1;
    public static final int INSTALL_SCENARIO_FAST = 1;
    public static final int SIGNATURE_NEITHER_SIGNED = 1;
    public static final int VERIFICATION_ALLOW = 1;
    public static final int COMPONENT_ENABLED_STATE_DISABLED = 2;
    public static final int FLAG_PERMISSION_WHITELIST_INSTALLER = 0x2;
    public static final int GET_RECEIVERS = 2;
    public static final int INSTALL_REASON_DEVICE_RESTORE = 2;
    public static final int INSTALL_SCENARIO_BULK = 2;
    public static final int SYNCHRONOUS = 2;
    public static final int COMPONENT_ENABLED_STATE_DISABLED_USER = 3;
    public static final int INSTALL_REASON_DEVICE_SETUP = 3;
    public static final int INSTALL_SCENARIO_BULK_SECONDARY = 3;
    public static final int COMPONENT_ENABLED_STATE_DISABLED_UNTIL_USED = 4;
    public static final int FLAG_PERMISSION_WHITELIST_UPGRADE = 0x4;
    public static final int GET_SERVICES = 4;
    public static final int INSTALL_REASON_USER = 4;
    public static final int GET_PROVIDERS = 8;
    public static final int GET_INSTRUMENTATION = 16;
    public static final int GET_INTENT_FILTERS = 32;
    public static final int GET_RESOLVED_FILTER = 64;
    public static final int GET_SIGNATURES = 64;
    public static final int GET_META_DATA = 128;
    public static final int GET_GIDS = 0x100;
    public static final int GET_DISABLED_COMPONENTS = 0x200;
    public static final int MATCH_DISABLED_COMPONENTS = 0x200;
    public static final int GET_SHARED_LIBRARY_FILES = 0x400;
    public static final int GET_URI_PERMISSION_PATTERNS = 0x800;
    public static final int GET_PERMISSIONS = 0x1000;
    public static final int GET_UNINSTALLED_PACKAGES = 0x2000;
    public static final int MATCH_UNINSTALLED_PACKAGES = 0x2000;
    public static final int GET_CONFIGURATIONS = 0x4000;
    public static final int GET_DISABLED_UNTIL_USED_COMPONENTS = 0x8000;
    public static final int MATCH_DISABLED_UNTIL_USED_COMPONENTS = 0x8000;
    public static final int MATCH_DEFAULT_ONLY = 0x10000;
    public static final int MATCH_ALL = 0x20000;
    public static final int MATCH_DIRECT_BOOT_UNAWARE = 0x40000;
    public static final int MATCH_DIRECT_BOOT_AWARE = 0x80000;
    public static final int MATCH_SYSTEM_ONLY = 0x100000;
    public static final int GET_SIGNING_CERTIFICATES = 0x8000000;
    public static final int MATCH_DIRECT_BOOT_AUTO = 0x10000000;
    public static final int MATCH_APEX = 0x40000000;
    public static final int GET_ATTRIBUTIONS = 0x80000000;
    public static final long MAXIMUM_VERIFICATION_TIMEOUT = 3600000L;

    public static class NameNotFoundException extends AndroidException {

        public NameNotFoundException() {}

        public NameNotFoundException(String name) {
            super(name);
        }
    }

    public static final class PackageInfoFlags {

        private final long value;

        private PackageInfoFlags(long value) {
            this.value = value;
        }

        public static PackageInfoFlags of(long value) {
            return new PackageInfoFlags(value);
        }

        public long getValue() {
            return value;
        }
    }

    public static final class ApplicationInfoFlags {

        private final long value;

        private ApplicationInfoFlags(long value) {
            this.value = value;
        }

        public static ApplicationInfoFlags of(long value) {
            return new ApplicationInfoFlags(value);
        }

        public long getValue() {
            return value;
        }
    }

    public static final class ComponentInfoFlags {

        private final long value;

        private ComponentInfoFlags(long value) {
            this.value = value;
        }

        public static ComponentInfoFlags of(long value) {
            return new ComponentInfoFlags(value);
        }

        public long getValue() {
            return value;
        }
    }

    public static final class ResolveInfoFlags {

        private final long value;

        private ResolveInfoFlags(long value) {
            this.value = value;
        }

        public static ResolveInfoFlags of(long value) {
            return new ResolveInfoFlags(value);
        }

        public long getValue() {
            return value;
        }
    }

    public static final class ComponentEnabledSetting implements Parcelable {

        private ComponentName componentName;
        private int enabledState;
        private int enabledFlags;

        public ComponentEnabledSetting(ComponentName name, int state, int flags) {
            componentName = name;
            enabledState = state;
            enabledFlags = flags;
        }

        public ComponentName getComponentName() {
            return componentName;
        }

        public int getEnabledState() {
            return enabledState;
        }

        public int getEnabledFlags() {
            return enabledFlags;
        }

        private ComponentEnabledSetting(Parcel in) {
            Fields.read(ComponentEnabledSetting.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(ComponentEnabledSetting.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<ComponentEnabledSetting> CREATOR = new SimpleCreator<>(
            ComponentEnabledSetting::new,
            ComponentEnabledSetting[]::new
        );
    }

    public static final class Property implements Parcelable {

        private String name;
        private String packageName;
        private String className;
        private int resourceId;
        private Object value;

        /** Not in the API. */
        public Property(String name, Object value, int resourceId, String packageName, String className) {
            this.name = name;
            this.value = value;
            this.resourceId = resourceId;
            this.packageName = packageName;
            this.className = className;
        }

        public String getName() {
            return name;
        }

        public String getPackageName() {
            return packageName;
        }

        public String getClassName() {
            return className;
        }

        public int getResourceId() {
            return resourceId;
        }

        public boolean isResourceId() {
            return resourceId != 0;
        }

        public boolean isBoolean() {
            return value instanceof Boolean;
        }

        public boolean isFloat() {
            return value instanceof Float;
        }

        public boolean isInteger() {
            return value instanceof Integer;
        }

        public boolean isString() {
            return value instanceof String;
        }

        public boolean getBoolean() {
            return Boolean.TRUE.equals(value);
        }

        public float getFloat() {
            return value instanceof Float number ? number : 0;
        }

        public int getInteger() {
            return value instanceof Integer number ? number : 0;
        }

        public String getString() {
            return value instanceof String text ? text : null;
        }

        private Property(Parcel in) {
            Fields.read(Property.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(Property.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<Property> CREATOR = new SimpleCreator<>(Property::new, Property[]::new);
    }

    public PackageManager() {}

    public abstract PackageInfo getPackageInfo(String name, int flags) throws NameNotFoundException;

    public abstract PackageInfo getPackageInfo(VersionedPackage versioned, int flags) throws NameNotFoundException;

    public abstract ApplicationInfo getApplicationInfo(String name, int flags) throws NameNotFoundException;

    public abstract List<PackageInfo> getInstalledPackages(int flags);

    public abstract List<ApplicationInfo> getInstalledApplications(int flags);

    public abstract List<PackageInfo> getPackagesHoldingPermissions(String[] permissions, int flags);

    public abstract int getPackageUid(String name, int flags) throws NameNotFoundException;

    public abstract int[] getPackageGids(String name) throws NameNotFoundException;

    public abstract int[] getPackageGids(String name, int flags) throws NameNotFoundException;

    public abstract String getNameForUid(int uid);

    public abstract String[] getPackagesForUid(int uid);

    public abstract String[] currentToCanonicalPackageNames(String[] names);

    public abstract String[] canonicalToCurrentPackageNames(String[] names);

    public abstract String getInstallerPackageName(String name);

    public abstract int checkSignatures(String first, String second);

    public abstract int checkSignatures(int first, int second);

    public abstract ActivityInfo getActivityInfo(ComponentName name, int flags) throws NameNotFoundException;

    public abstract ActivityInfo getReceiverInfo(ComponentName name, int flags) throws NameNotFoundException;

    public abstract ServiceInfo getServiceInfo(ComponentName name, int flags) throws NameNotFoundException;

    public abstract ProviderInfo getProviderInfo(ComponentName name, int flags) throws NameNotFoundException;

    public abstract InstrumentationInfo getInstrumentationInfo(ComponentName name, int flags)
        throws NameNotFoundException;

    public abstract List<InstrumentationInfo> queryInstrumentation(String target, int flags);

    public abstract List<ResolveInfo> queryIntentActivities(Intent intent, int flags);

    public abstract List<ResolveInfo> queryBroadcastReceivers(Intent intent, int flags);

    public abstract List<ResolveInfo> queryIntentServices(Intent intent, int flags);

    public abstract List<ResolveInfo> queryIntentContentProviders(Intent intent, int flags);

    public abstract List<ResolveInfo> queryIntentActivityOptions(
        ComponentName caller,
        Intent[] specifics,
        Intent intent,
        int flags
    );

    public abstract ResolveInfo resolveActivity(Intent intent, int flags);

    public abstract ResolveInfo resolveService(Intent intent, int flags);

    public abstract ProviderInfo resolveContentProvider(String authority, int flags);

    public abstract List<ProviderInfo> queryContentProviders(String process, int uid, int flags);

    public abstract Intent getLaunchIntentForPackage(String name);

    public abstract Intent getLeanbackLaunchIntentForPackage(String name);

    public abstract int getComponentEnabledSetting(ComponentName name);

    public abstract void setComponentEnabledSetting(ComponentName name, int state, int flags);

    public abstract int getApplicationEnabledSetting(String name);

    public abstract void setApplicationEnabledSetting(String name, int state, int flags);

    public abstract int checkPermission(String permission, String name);

    public abstract boolean isPermissionRevokedByPolicy(String permission, String name);

    public abstract PermissionInfo getPermissionInfo(String name, int flags) throws NameNotFoundException;

    public abstract List<PermissionInfo> queryPermissionsByGroup(String group, int flags) throws NameNotFoundException;

    public abstract PermissionGroupInfo getPermissionGroupInfo(String name, int flags) throws NameNotFoundException;

    public abstract List<PermissionGroupInfo> getAllPermissionGroups(int flags);

    public abstract Resources getResourcesForApplication(String name) throws NameNotFoundException;

    public abstract Resources getResourcesForApplication(ApplicationInfo info) throws NameNotFoundException;

    public abstract Resources getResourcesForActivity(ComponentName name) throws NameNotFoundException;

    public abstract CharSequence getText(String name, int id, ApplicationInfo info);

    public abstract XmlResourceParser getXml(String name, int id, ApplicationInfo info);

    public abstract Drawable getDrawable(String name, int id, ApplicationInfo info);

    public abstract CharSequence getApplicationLabel(ApplicationInfo info);

    public abstract Drawable getDefaultActivityIcon();

    public abstract Drawable getApplicationIcon(ApplicationInfo info);

    public abstract Drawable getApplicationIcon(String name) throws NameNotFoundException;

    public abstract Drawable getApplicationLogo(ApplicationInfo info);

    public abstract Drawable getApplicationLogo(String name) throws NameNotFoundException;

    public abstract Drawable getApplicationBanner(ApplicationInfo info);

    public abstract Drawable getApplicationBanner(String name) throws NameNotFoundException;

    public abstract Drawable getActivityIcon(ComponentName name) throws NameNotFoundException;

    public abstract Drawable getActivityIcon(Intent intent) throws NameNotFoundException;

    public abstract Drawable getActivityLogo(ComponentName name) throws NameNotFoundException;

    public abstract Drawable getActivityLogo(Intent intent) throws NameNotFoundException;

    public abstract Drawable getActivityBanner(ComponentName name) throws NameNotFoundException;

    public abstract Drawable getActivityBanner(Intent intent) throws NameNotFoundException;

    public abstract Drawable getUserBadgedIcon(Drawable icon, UserHandle user);

    public abstract Drawable getUserBadgedDrawableForDensity(
        Drawable drawable,
        UserHandle user,
        Rect place,
        int density
    );

    public abstract CharSequence getUserBadgedLabel(CharSequence label, UserHandle user);

    public abstract boolean hasSystemFeature(String name);

    public abstract boolean hasSystemFeature(String name, int version);

    public abstract FeatureInfo[] getSystemAvailableFeatures();

    public abstract String[] getSystemSharedLibraryNames();

    public abstract List<SharedLibraryInfo> getSharedLibraries(int flags);

    public abstract ChangedPackages getChangedPackages(int sequenceNumber);

    public abstract List<PackageInfo> getPreferredPackages(int flags);

    public abstract int getPreferredActivities(List<IntentFilter> filters, List<ComponentName> activities, String name);

    public abstract void addPreferredActivity(
        IntentFilter filter,
        int match,
        ComponentName[] among,
        ComponentName chosen
    );

    public abstract void clearPackagePreferredActivities(String name);

    public abstract boolean isSafeMode();

    public abstract boolean isInstantApp();

    public abstract boolean isInstantApp(String name);

    public abstract boolean canRequestPackageInstalls();

    // Android added these later, so that a subclass need not have them.

    private UnsupportedOperationException notOverridden(String method) {
        return new UnsupportedOperationException(getClass().getName() + " does not implement " + method);
    }

    public PackageInfo getPackageArchiveInfo(String path, int flags) {
        throw notOverridden("getPackageArchiveInfo");
    }

    public int getTargetSdkVersion(String name) throws NameNotFoundException {
        throw notOverridden("getTargetSdkVersion");
    }

    public boolean canPackageQuery(String source, String target) throws NameNotFoundException {
        throw notOverridden("canPackageQuery");
    }

    public InstallSourceInfo getInstallSourceInfo(String name) throws NameNotFoundException {
        throw notOverridden("getInstallSourceInfo");
    }

    public boolean hasSigningCertificate(int uid, byte[] certificate, int type) {
        throw notOverridden("hasSigningCertificate");
    }

    public boolean hasSigningCertificate(String name, byte[] certificate, int type) {
        throw notOverridden("hasSigningCertificate");
    }

    public void setComponentEnabledSettings(List<ComponentEnabledSetting> settings) {
        throw notOverridden("setComponentEnabledSettings");
    }

    public Property getProperty(String name, String packageName) throws NameNotFoundException {
        throw notOverridden("getProperty");
    }

    public Property getProperty(String name, ComponentName component) throws NameNotFoundException {
        throw notOverridden("getProperty");
    }

    public List<Property> queryApplicationProperty(String name) {
        throw notOverridden("queryApplicationProperty");
    }

    public List<Property> queryActivityProperty(String name) {
        throw notOverridden("queryActivityProperty");
    }

    public List<Property> queryProviderProperty(String name) {
        throw notOverridden("queryProviderProperty");
    }

    public List<Property> queryReceiverProperty(String name) {
        throw notOverridden("queryReceiverProperty");
    }

    public List<Property> queryServiceProperty(String name) {
        throw notOverridden("queryServiceProperty");
    }

    public Resources getResourcesForApplication(ApplicationInfo info, Configuration override)
        throws NameNotFoundException {
        throw notOverridden("getResourcesForApplication");
    }

    public List<ModuleInfo> getInstalledModules(int flags) {
        throw notOverridden("getInstalledModules");
    }

    public ModuleInfo getModuleInfo(String name, int flags) throws NameNotFoundException {
        throw notOverridden("getModuleInfo");
    }

    public boolean isDeviceUpgrading() {
        throw notOverridden("isDeviceUpgrading");
    }

    public boolean isPackageSuspended() {
        throw notOverridden("isPackageSuspended");
    }

    public boolean isPackageSuspended(String name) throws NameNotFoundException {
        throw notOverridden("isPackageSuspended");
    }

    public Bundle getSuspendedPackageAppExtras() {
        throw notOverridden("getSuspendedPackageAppExtras");
    }

    public boolean isAutoRevokeWhitelisted() {
        throw notOverridden("isAutoRevokeWhitelisted");
    }

    // These take the same flags in an object. None above the lowest 32 bits makes a difference here.

    public PackageInfo getPackageInfo(String name, PackageInfoFlags flags) throws NameNotFoundException {
        return getPackageInfo(name, (int) flags.value);
    }

    public PackageInfo getPackageInfo(VersionedPackage name, PackageInfoFlags flags) throws NameNotFoundException {
        return getPackageInfo(name, (int) flags.value);
    }

    public PackageInfo getPackageArchiveInfo(String path, PackageInfoFlags flags) {
        return getPackageArchiveInfo(path, (int) flags.value);
    }

    public int getPackageUid(String name, PackageInfoFlags flags) throws NameNotFoundException {
        return getPackageUid(name, (int) flags.value);
    }

    public int[] getPackageGids(String name, PackageInfoFlags flags) throws NameNotFoundException {
        return getPackageGids(name, (int) flags.value);
    }

    public List<PackageInfo> getInstalledPackages(PackageInfoFlags flags) {
        return getInstalledPackages((int) flags.value);
    }

    public List<PackageInfo> getPackagesHoldingPermissions(String[] permissions, PackageInfoFlags flags) {
        return getPackagesHoldingPermissions(permissions, (int) flags.value);
    }

    public List<SharedLibraryInfo> getSharedLibraries(PackageInfoFlags flags) {
        return getSharedLibraries((int) flags.value);
    }

    public ApplicationInfo getApplicationInfo(String name, ApplicationInfoFlags flags) throws NameNotFoundException {
        return getApplicationInfo(name, (int) flags.value);
    }

    public List<ApplicationInfo> getInstalledApplications(ApplicationInfoFlags flags) {
        return getInstalledApplications((int) flags.value);
    }

    public ActivityInfo getActivityInfo(ComponentName name, ComponentInfoFlags flags) throws NameNotFoundException {
        return getActivityInfo(name, (int) flags.value);
    }

    public ActivityInfo getReceiverInfo(ComponentName name, ComponentInfoFlags flags) throws NameNotFoundException {
        return getReceiverInfo(name, (int) flags.value);
    }

    public ServiceInfo getServiceInfo(ComponentName name, ComponentInfoFlags flags) throws NameNotFoundException {
        return getServiceInfo(name, (int) flags.value);
    }

    public ProviderInfo getProviderInfo(ComponentName name, ComponentInfoFlags flags) throws NameNotFoundException {
        return getProviderInfo(name, (int) flags.value);
    }

    public ProviderInfo resolveContentProvider(String authority, ComponentInfoFlags flags) {
        return resolveContentProvider(authority, (int) flags.value);
    }

    public List<ProviderInfo> queryContentProviders(String process, int uid, ComponentInfoFlags flags) {
        return queryContentProviders(process, uid, (int) flags.value);
    }

    public ResolveInfo resolveActivity(Intent intent, ResolveInfoFlags flags) {
        return resolveActivity(intent, (int) flags.value);
    }

    public ResolveInfo resolveService(Intent intent, ResolveInfoFlags flags) {
        return resolveService(intent, (int) flags.value);
    }

    public List<ResolveInfo> queryIntentActivities(Intent intent, ResolveInfoFlags flags) {
        return queryIntentActivities(intent, (int) flags.value);
    }

    public List<ResolveInfo> queryBroadcastReceivers(Intent intent, ResolveInfoFlags flags) {
        return queryBroadcastReceivers(intent, (int) flags.value);
    }

    public List<ResolveInfo> queryIntentServices(Intent intent, ResolveInfoFlags flags) {
        return queryIntentServices(intent, (int) flags.value);
    }

    public List<ResolveInfo> queryIntentContentProviders(Intent intent, ResolveInfoFlags flags) {
        return queryIntentContentProviders(intent, (int) flags.value);
    }

    public List<ResolveInfo> queryIntentActivityOptions(
        ComponentName caller,
        List<Intent> specifics,
        Intent intent,
        ResolveInfoFlags flags
    ) {
        Intent[] array = specifics == null ? null : specifics.toArray(new Intent[0]);
        return queryIntentActivityOptions(caller, array, intent, (int) flags.value);
    }
}
