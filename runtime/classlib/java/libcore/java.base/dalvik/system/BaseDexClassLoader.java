package dalvik.system;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.util.Enumeration;
import jdk.internal.dextab.Definitions;
import jdk.internal.libcore.DexPaths;
import jdk.internal.libcore.Loaders;

/** A class loader over dex files, and over archives that hold classes.dex, classes2.dex and so on. */
public class BaseDexClassLoader extends ClassLoader {

    private final DexPathList pathList;

    /**
     * Opens the files of a path. As on Android, one that cannot be read is skipped, and its failure
     * is attached to each ClassNotFoundException. The folder is not used.
     */
    public BaseDexClassLoader(String dexPath, File optimizedDirectory, String librarySearchPath, ClassLoader parent) {
        super(parent);
        pathList = new DexPathList(this, librarySearchPath);
        pathList.addDexPath(dexPath, null);
    }

    BaseDexClassLoader(ByteBuffer[] dexBuffers, String librarySearchPath, ClassLoader parent) {
        super(parent);
        pathList = new DexPathList(this, librarySearchPath);
        pathList.addBuffers(dexBuffers);
    }

    static {
        DexPaths.setUp(
            loader -> loader.pathList.addClassPath(System.getProperty("java.class.path")),
            list -> ((DexPathList) list).attachElements()
        );
    }

    void addDexPath(String dexPath) {
        pathList.addDexPath(dexPath, null);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> c = Definitions.findOwn(Loaders.definer(this), name);
        if (c == null) {
            ClassNotFoundException missing = new ClassNotFoundException(
                "Didn't find class \"" + name + "\" on path: " + pathList
            );
            pathList.failures().forEach(missing::addSuppressed);
            throw missing;
        }
        return c;
    }

    @Override
    protected URL findResource(String name) {
        return pathList.resources().findResource(name);
    }

    @Override
    protected Enumeration<URL> findResources(String name) throws IOException {
        return pathList.resources().findResources(name);
    }

    /** Returns the path of a native library in this loader's folders, or null. */
    @Override
    public String findLibrary(String name) {
        return pathList.findLibrary(name);
    }

    @Override
    public String toString() {
        return getClass().getName() + "[" + pathList + "]";
    }
}
