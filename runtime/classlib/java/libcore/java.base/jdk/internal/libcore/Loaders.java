package jdk.internal.libcore;

import dalvik.system.BaseDexClassLoader;
import dalvik.system.PathClassLoader;
import jdk.internal.loader.ClassLoaders;

/**
 * The class loaders that an app sees: a BootClassLoader, and beneath it a PathClassLoader.
 *
 * <p>The boot image serves both platforms, so the loaders that really define classes are the JDK's: null, and its
 * application loader. The JDK's code must go on seeing those, since it trusts a class whose loader is null. Android's
 * two stand in front of them, and define nothing but proxies.
 */
public final class Loaders {

    private static ClassLoader boot;
    private static ClassLoader app;

    private Loaders() {}

    public static void start() {
        boot = ClassLoaderHooks.newBootClassLoader();
        app = new PathClassLoader("", boot);
        DexPaths.addClassPath((PathClassLoader) app);
        ClassLoaderHooks.scl = app;
        Thread.currentThread().setContextClassLoader(app);
    }

    /** Returns the loader that an app sees in place of one that defines classes. */
    public static ClassLoader shown(ClassLoader definer) {
        if (definer == null) return boot;
        return definer == ClassLoaders.appClassLoader() ? app : definer;
    }

    /** Returns the loader that defines the classes of one that the app has named. */
    public static ClassLoader definer(ClassLoader shown) {
        return shown != null && shown == app ? ClassLoaders.appClassLoader() : shown;
    }

    /** Is like definer, for a loader that is to get the app's dex. None of the library's ever does. */
    public static ClassLoader definerOfDex(ClassLoader shown) {
        boolean isApps =
            shown instanceof BaseDexClassLoader || (shown != null && shown.getClass().getClassLoader() != null);
        return isApps ? definer(shown) : ClassLoaders.appClassLoader();
    }
}
