package jdk.internal.libcore;

import java.util.Map;

/** The environment of an app's process on a device. Nothing in it comes from the host. */
public final class Environment {

    public static final Map<String, String> VARIABLES = Map.ofEntries(
        Map.entry("ANDROID_ART_ROOT", "/apex/com.android.art"),
        Map.entry("ANDROID_ASSETS", "/system/app"),
        Map.entry("ANDROID_DATA", "/data"),
        Map.entry("ANDROID_I18N_ROOT", "/apex/com.android.i18n"),
        Map.entry("ANDROID_ROOT", "/system"),
        Map.entry("ANDROID_STORAGE", "/storage"),
        Map.entry("ANDROID_TZDATA_ROOT", "/apex/com.android.tzdata"),
        Map.entry("BOOTCLASSPATH", "/apex/com.android.art/javalib/core-oj.jar:/system/framework/framework.jar"),
        Map.entry("DOWNLOAD_CACHE", "/data/cache"),
        Map.entry("EXTERNAL_STORAGE", "/sdcard"),
        Map.entry(
            "PATH",
            "/product/bin:/apex/com.android.runtime/bin:/apex/com.android.art/bin:/system_ext/bin:" +
                "/system/bin:/system/xbin:/odm/bin:/vendor/bin:/vendor/xbin"
        )
    );

    private Environment() {}
}
