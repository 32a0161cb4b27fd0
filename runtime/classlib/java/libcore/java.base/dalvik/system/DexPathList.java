package dalvik.system;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The files of a class loader. MultiDex, packers and plug-in frameworks reach it by reflection, so its fields and the
 * methods that make elements have Android's names.
 *
 * <p>The linker searches a loader's dex by itself. So each element is handed to it, once, when it first appears here.
 */
final class DexPathList {

    /** A file of the path. It has no dex if it is a folder, and no path if it is in memory. */
    static final class Element {

        private final File path;
        private final DexFile dexFile;

        Element(DexFile dexFile, File path) {
            this.dexFile = dexFile;
            this.path = path;
        }

        boolean isDex() {
            return path == null || path.getName().endsWith(".dex");
        }

        @Override
        public String toString() {
            if (isDex()) return "dex file \"" + dexFile + "\"";
            return (dexFile == null ? "directory \"" : "zip file \"") + path + "\"";
        }
    }

    private final ClassLoader definingContext;
    private final List<File> nativeLibraryDirectories;
    private Element[] dexElements = {};
    private IOException[] dexElementsSuppressedExceptions = {};
    private URLClassLoader resources;

    DexPathList(ClassLoader definingContext, String librarySearchPath) {
        this.definingContext = definingContext;
        nativeLibraryDirectories = splitPath(librarySearchPath == null ? "" : librarySearchPath);
    }

    private static List<File> splitPath(String path) {
        List<File> files = new ArrayList<>();
        for (String entry : path.split(File.pathSeparator)) {
            if (!entry.isEmpty()) files.add(new File(entry));
        }
        return files;
    }

    private static Element[] makeDexElements(
        List<File> files,
        File unused,
        List<IOException> failures,
        ClassLoader loader
    ) {
        return makePathElements(files, unused, failures);
    }

    private static Element[] makePathElements(List<File> files, File unused, List<IOException> failures) {
        List<Element> elements = new ArrayList<>();
        for (File file : files) {
            try {
                elements.add(new Element(file.isDirectory() ? null : new DexFile(file), file));
            } catch (IOException e) {
                failures.add(e);
            }
        }
        return elements.toArray(new Element[0]);
    }

    public void addDexPath(String dexPath, File unused) {
        List<IOException> failures = new ArrayList<>();
        append(List.of(makePathElements(splitPath(dexPath), unused, failures)));
        failures.forEach(this::noteFailure);
    }

    void addBuffers(ByteBuffer[] buffers) {
        for (ByteBuffer buffer : buffers) append(List.of(new Element(new DexFile(buffer), null)));
    }

    /** Lists the files of the run, which the linker has already. */
    void addClassPath(String classPath) {
        for (File file : splitPath(classPath)) {
            append(List.of(new Element(file.isDirectory() ? null : DexFile.ofClassPath(file), file)));
        }
    }

    private synchronized void append(List<Element> more) {
        List<Element> all = new ArrayList<>(List.of(dexElements));
        all.addAll(more);
        dexElements = all.toArray(new Element[0]);
        attachElements();
    }

    /** Gives the linker the elements that it lacks. It runs too when an app has set a field by reflection. */
    synchronized void attachElements() {
        resources = null;
        for (Element element : dexElements) {
            try {
                if (element.dexFile != null) element.dexFile.attach(definingContext);
            } catch (IOException e) {
                noteFailure(e);
            }
        }
    }

    private void noteFailure(IOException failure) {
        List<IOException> all = failures();
        all.add(failure);
        dexElementsSuppressedExceptions = all.toArray(new IOException[0]);
    }

    List<IOException> failures() {
        return new ArrayList<>(List.of(dexElementsSuppressedExceptions));
    }

    synchronized URLClassLoader resources() {
        if (resources == null) {
            List<URL> roots = new ArrayList<>();
            for (Element element : dexElements) {
                try {
                    if (!element.isDex()) roots.add(element.path.toURI().toURL());
                } catch (IOException e) {
                    noteFailure(e);
                }
            }
            resources = new URLClassLoader(roots.toArray(new URL[0]), null);
        }
        return resources;
    }

    String findLibrary(String name) {
        for (File folder : nativeLibraryDirectories) {
            File library = new File(folder, System.mapLibraryName(name));
            if (library.isFile()) return library.getPath();
        }
        return null;
    }

    @Override
    public String toString() {
        return (
            "DexPathList[" +
            Arrays.toString(dexElements) +
            ",nativeLibraryDirectories=" +
            nativeLibraryDirectories +
            "]"
        );
    }
}
