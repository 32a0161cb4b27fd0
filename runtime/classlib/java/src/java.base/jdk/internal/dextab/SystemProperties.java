package jdk.internal.dextab;

import java.util.HashMap;
import java.util.Map;

/** The system properties that every run starts with. They describe the runtime, never the host. */
public final class SystemProperties {

    private static final String[] FIXED = {
        "file.encoding",
        "UTF-8",
        "file.separator",
        "/",
        "java.awt.headless",
        "true",
        "java.class.path",
        "",
        "java.home",
        Library.HOME,
        "java.io.tmpdir",
        "/tmp",
        "java.library.path",
        "",
        "java.vm.info",
        "mixed mode",
        "java.vm.name",
        "dextab",
        "java.vm.specification.name",
        "Java Virtual Machine Specification",
        "java.vm.specification.vendor",
        "Oracle Corporation",
        "java.vm.specification.version",
        "17",
        "java.vm.vendor",
        "dextab",
        "java.vm.version",
        "17",
        "jdk.debug",
        "release",
        "line.separator",
        "\n",
        "native.encoding",
        "UTF-8",
        "os.arch",
        "dex",
        "os.name",
        "Linux",
        "os.version",
        "0",
        "path.separator",
        ":",
        "sun.arch.data.model",
        "64",
        "sun.boot.library.path",
        Library.HOME + "/lib",
        "sun.cpu.endian",
        "little",
        "sun.io.unicode.encoding",
        "UnicodeLittle",
        "sun.jnu.encoding",
        "UTF-8",
        "user.country",
        "US",
        "user.dir",
        "/work",
        "user.home",
        "/home/user",
        "user.language",
        "en",
        "user.name",
        "user"
    };

    private SystemProperties() {}

    public static Map<String, String> initial() {
        Map<String, String> properties = new HashMap<>();
        for (int i = 0; i < FIXED.length; i += 2) {
            properties.put(FIXED[i], FIXED[i + 1]);
        }
        return properties;
    }
}
