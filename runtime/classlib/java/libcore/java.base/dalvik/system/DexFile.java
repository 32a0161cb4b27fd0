package dalvik.system;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import jdk.internal.dextab.Definitions;
import jdk.internal.libcore.Loaders;
import jdk.internal.loader.ClassLoaders;

/** The dex of a file, of an archive or of a buffer. Apps use it to list their own classes, and to load others. */
public final class DexFile {

    // Offsets and sizes in the dex format.
    private static final int STRING_IDS = 0x3c;
    private static final int TYPE_IDS = 0x44;
    private static final int CLASS_COUNT = 0x60;
    private static final int CLASS_DEFS = 0x64;
    private static final int CLASS_DEF_SIZE = 32;

    private final String mFileName;
    /** The loaders whose path has this dex. */
    private final Set<ClassLoader> holders = Collections.newSetFromMap(new IdentityHashMap<>());
    /** Each dex by its name. Those of the class path are read only if they are asked for. */
    private Map<String, byte[]> contents;

    public DexFile(File file) throws IOException {
        this(file.getPath());
    }

    public DexFile(String fileName) throws IOException {
        mFileName = fileName;
        List<String> classPath = List.of(System.getProperty("java.class.path", "").split(File.pathSeparator));
        if (classPath.contains(fileName)) holders.add(ClassLoaders.appClassLoader());
        contents();
    }

    DexFile(ByteBuffer buffer) {
        byte[] dex = new byte[buffer.remaining()];
        buffer.get(buffer.position(), dex);
        mFileName = null;
        contents = Map.of("dex in memory", dex);
    }

    private DexFile(File file, ClassLoader holder) {
        mFileName = file.getPath();
        holders.add(holder);
    }

    static DexFile ofClassPath(File file) {
        return new DexFile(file, ClassLoaders.appClassLoader());
    }

    public static DexFile loadDex(String sourcePathName, String outputPathName, int flags) throws IOException {
        return new DexFile(sourcePathName);
    }

    /** Code is compiled as it runs, so no file needs that beforehand. */
    public static boolean isDexOptNeeded(String fileName) throws IOException {
        if (!new File(fileName).exists()) throw new FileNotFoundException(fileName);
        return false;
    }

    private synchronized Map<String, byte[]> contents() throws IOException {
        if (contents != null) return contents;
        Map<String, byte[]> found = new LinkedHashMap<>();
        if (mFileName.endsWith(".dex")) {
            try (InputStream in = new FileInputStream(mFileName)) {
                found.put(mFileName, in.readAllBytes());
            }
        } else {
            try (ZipFile archive = new ZipFile(mFileName)) {
                ZipEntry entry = archive.getEntry("classes.dex");
                for (int next = 2; entry != null; next++) {
                    found.put(mFileName + "!" + entry, archive.getInputStream(entry).readAllBytes());
                    entry = archive.getEntry("classes" + next + ".dex");
                }
            }
        }
        contents = found;
        return contents;
    }

    /** Adds the dex to a loader's path, unless it is there. */
    synchronized void attach(ClassLoader loader) throws IOException {
        ClassLoader definer = Loaders.definerOfDex(loader);
        if (!holders.add(definer)) return;
        for (Map.Entry<String, byte[]> dex : contents().entrySet()) {
            Definitions.addDex(definer, Objects.requireNonNull(dex.getKey()), Objects.requireNonNull(dex.getValue()));
        }
    }

    /** Returns null if there is no such class. Its name may have slashes or dots. */
    public Class<?> loadClass(String name, ClassLoader loader) {
        try {
            attach(loader);
        } catch (IOException malformed) {
            return null;
        }
        return Definitions.findOwn(Loaders.definerOfDex(loader), name.replace('/', '.'));
    }

    /** Lists the names of the classes. */
    public Enumeration<String> entries() {
        List<String> names = new ArrayList<>();
        try {
            for (byte[] bytes : contents().values()) {
                ByteBuffer dex = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
                for (int i = 0; i < dex.getInt(CLASS_COUNT); i++) names.add(className(dex, i));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Collections.enumeration(names);
    }

    private static String className(ByteBuffer dex, int index) {
        int type = dex.getInt(dex.getInt(CLASS_DEFS) + CLASS_DEF_SIZE * index);
        int string = dex.getInt(dex.getInt(TYPE_IDS) + Integer.BYTES * type);
        int at = dex.getInt(dex.getInt(STRING_IDS) + Integer.BYTES * string);
        while (dex.get(at) < 0) at++; // The text follows its length, whose last byte has no high bit.
        int start = at + 2; // A descriptor is "L", the name and ";".
        int end = start;
        while (dex.get(end) != ';') end++;
        return new String(dex.array(), start, end - start, StandardCharsets.UTF_8).replace('/', '.');
    }

    public String getName() {
        return mFileName;
    }

    /** No file is open, and classes are never unloaded. */
    public void close() throws IOException {}

    @Override
    public String toString() {
        return mFileName != null ? mFileName : "InMemoryDexFile";
    }
}
