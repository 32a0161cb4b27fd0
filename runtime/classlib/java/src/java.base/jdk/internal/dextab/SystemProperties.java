package jdk.internal.dextab;

import java.util.HashMap;
import java.util.Map;

/** The system properties that every run starts with. They describe the runtime, never the host. */
public final class SystemProperties {

    private SystemProperties() {}

    public static Map<String, String> initial() {
        Map<String, String> properties = new HashMap<>();
        properties.put("file.encoding", "UTF-8");
        properties.put("file.separator", "/");
        properties.put("java.awt.headless", "true");
        properties.put("java.class.path", "");
        properties.put("java.home", Library.HOME);
        properties.put("java.io.tmpdir", "/tmp");
        properties.put("java.library.path", "");
        properties.put("java.vm.info", "mixed mode");
        properties.put("java.vm.name", "dextab");
        properties.put("java.vm.specification.name", "Java Virtual Machine Specification");
        properties.put("java.vm.specification.vendor", "Oracle Corporation");
        properties.put("java.vm.vendor", "dextab");
        properties.put("jdk.debug", "release");
        properties.put("line.separator", "\n");
        properties.put("native.encoding", "UTF-8");
        properties.put("os.arch", "dex");
        properties.put("os.name", "Linux");
        properties.put("os.version", "0");
        properties.put("path.separator", ":");
        properties.put("stderr.encoding", "UTF-8");
        properties.put("stdin.encoding", "UTF-8");
        properties.put("stdout.encoding", "UTF-8");
        properties.put("sun.arch.data.model", "64");
        properties.put("sun.boot.library.path", Library.HOME + "/lib");
        properties.put("sun.cpu.endian", "little");
        properties.put("sun.io.unicode.encoding", "UnicodeLittle");
        properties.put("sun.jnu.encoding", "UTF-8");
        properties.put("user.country", "US");
        properties.put("user.dir", "/work");
        properties.put("user.home", "/home/user");
        properties.put("user.language", "en");
        properties.put("user.name", "user");
        return properties;
    }
}
