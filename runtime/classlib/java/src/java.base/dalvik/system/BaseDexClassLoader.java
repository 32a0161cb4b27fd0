package dalvik.system;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import jdk.internal.dextab.Definitions;

/** A class loader over dex files, and over archives that hold classes.dex, classes2.dex and so on. */
public class BaseDexClassLoader extends ClassLoader {

    private final String description;
    private final List<IOException> failures = new ArrayList<>();
    private final List<URL> resourceRoots = new ArrayList<>();
    private URLClassLoader resources;

    /**
     * Opens the files of a path. As on Android, one that cannot be read is skipped, and its failure
     * is attached to each ClassNotFoundException. The folder and the library path are not used.
     */
    public BaseDexClassLoader(String dexPath, File optimizedDirectory, String librarySearchPath, ClassLoader parent) {
        super(parent);
        description = dexPath;
        for (String entry : dexPath.split(File.pathSeparator)) {
            try {
                if (!entry.isEmpty()) {
                    open(new File(entry));
                }
            } catch (IOException e) {
                failures.add(e);
            }
        }
    }

    BaseDexClassLoader(ByteBuffer[] dexBuffers, ClassLoader parent) {
        super(parent);
        description = dexBuffers.length + " in memory";
        for (ByteBuffer buffer : dexBuffers) {
            byte[] dex = new byte[buffer.remaining()];
            buffer.get(buffer.position(), dex);
            try {
                Definitions.addDex(this, "dex in memory", dex);
            } catch (IOException e) {
                failures.add(e);
            }
        }
    }

    private void open(File file) throws IOException {
        if (file.getName().endsWith(".dex")) {
            try (InputStream in = new FileInputStream(file)) {
                Definitions.addDex(this, file.getPath(), in.readAllBytes());
            }
            return;
        }
        if (!file.isDirectory()) {
            try (ZipFile archive = new ZipFile(file)) {
                ZipEntry entry = archive.getEntry("classes.dex");
                for (int next = 2; entry != null; entry = archive.getEntry("classes" + next++ + ".dex")) {
                    Definitions.addDex(this, file + "!" + entry, archive.getInputStream(entry).readAllBytes());
                }
            }
        }
        resourceRoots.add(file.toURI().toURL());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> c = Definitions.findOwn(this, name);
        if (c == null) {
            ClassNotFoundException missing = new ClassNotFoundException(
                "Didn't find class \"" + name + "\" on path: " + description
            );
            failures.forEach(missing::addSuppressed);
            throw missing;
        }
        return c;
    }

    private synchronized URLClassLoader resources() {
        if (resources == null) {
            resources = new URLClassLoader(resourceRoots.toArray(new URL[0]), null);
        }
        return resources;
    }

    @Override
    protected URL findResource(String name) {
        return resources().findResource(name);
    }

    @Override
    protected Enumeration<URL> findResources(String name) throws IOException {
        return resources().findResources(name);
    }

    @Override
    public String toString() {
        return getClass().getName() + "[" + description + "]";
    }
}
