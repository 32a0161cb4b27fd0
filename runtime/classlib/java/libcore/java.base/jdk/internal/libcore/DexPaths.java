package jdk.internal.libcore;

import dalvik.system.BaseDexClassLoader;
import java.util.function.Consumer;

/** Lets the runtime reach two methods of dalvik.system that programs must not see. BaseDexClassLoader sets it up. */
public final class DexPaths {

    private static Consumer<BaseDexClassLoader> classPathAdder;
    private static Consumer<Object> attacher;

    private DexPaths() {}

    public static void setUp(Consumer<BaseDexClassLoader> addClassPath, Consumer<Object> attachElements) {
        classPathAdder = addClassPath;
        attacher = attachElements;
    }

    /** Lists the files of the run in the loader that stands in front of the application's. */
    static void addClassPath(BaseDexClassLoader loader) {
        classPathAdder.accept(loader);
    }

    /** Gives the linker the elements that an app has put in a DexPathList. */
    public static void attachElements(Object pathList) {
        attacher.accept(pathList);
    }
}
