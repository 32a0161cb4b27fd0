package jdk.internal.dextab;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The public face of the library as class files with no code, which is what a compiler reads. */
public final class Stubs {

    private static final String RESOURCES = "stubs";

    private Stubs() {}

    /** Returns the class files of a package, given as "java/lang", by simple name. */
    public static Map<String, byte[]> read(String folder) throws IOException {
        Map<String, byte[]> classes = new LinkedHashMap<>();
        byte[] pack = Library.read(RESOURCES, folder);
        if (pack != null) {
            for (var in = new DataInputStream(new ByteArrayInputStream(pack)); in.available() > 0; ) {
                String name = in.readUTF();
                byte[] file = new byte[in.readInt()];
                in.readFully(file);
                classes.put(name, file);
            }
        }
        return classes;
    }

    /** Returns the module of each package that has class files. */
    public static Map<String, String> modules() {
        Map<String, String> modules = new LinkedHashMap<>();
        for (String folder : Library.list(RESOURCES)) modules.put(folder, moduleOf(folder));
        return modules;
    }

    private static native String moduleOf(String folder);

    public static String[] moduleNames() {
        return Library.modules();
    }
}
