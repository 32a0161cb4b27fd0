package com.sun.tools.javac.dextab;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import jdk.internal.dextab.Library;
import jdk.internal.dextab.Stubs;

/** Gives javac the library's stubs and the job's class path, and takes its output, with no file system between. */
public final class JobFiles implements JavaFileManager {

    private static final class SystemModule implements Location {

        final String name;

        SystemModule(String name) {
            this.name = name;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isOutputLocation() {
            return false;
        }

        @Override
        public boolean isModuleOrientedLocation() {
            return false;
        }
    }

    private static final class ClassFile extends MemoryFile {

        final String className;
        /** Null for a class of the job. */
        private final byte[] content;

        ClassFile(String className, byte[] content) {
            super(className + ".class", Kind.CLASS);
            this.className = className;
            this.content = content;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(content != null ? content : Job.read(className));
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    Job.write(className, toByteArray());
                }
            };
        }
    }

    private final Map<String, String> moduleOfPackage = Stubs.modules();
    private final Map<String, Location> modules = new LinkedHashMap<>();

    JobFiles() {
        for (String name : Stubs.moduleNames()) modules.put(name, new SystemModule(name));
    }

    @Override
    public Iterable<JavaFileObject> list(
        Location location,
        String packageName,
        Set<JavaFileObject.Kind> kinds,
        boolean recurse
    ) throws IOException {
        List<JavaFileObject> files = new ArrayList<>();
        if (!kinds.contains(JavaFileObject.Kind.CLASS)) return files;
        String folder = packageName.replace('.', '/'),
            prefix = folder.isEmpty() ? "" : folder + "/";
        String module = location instanceof SystemModule system ? system.name : null;
        if (location == StandardLocation.CLASS_PATH) {
            for (String name : Job.list(folder)) files.add(new ClassFile(prefix + name, null));
        }
        // Android's classes are in no module. They come last, and of two with one name javac takes the first.
        boolean hasStubs = module != null || location == StandardLocation.CLASS_PATH;
        if (hasStubs && Objects.equals(module, moduleOfPackage.get(folder))) {
            for (var stub : Stubs.read(folder).entrySet()) {
                files.add(new ClassFile(prefix + stub.getKey(), stub.getValue()));
            }
        }
        return files;
    }

    @Override
    public JavaFileObject getJavaFileForInput(Location location, String className, JavaFileObject.Kind kind) {
        boolean found =
            location instanceof SystemModule && className.equals("module-info") && kind == JavaFileObject.Kind.CLASS;
        return found ? new ClassFile(className, Library.read(location.getName(), "module-info.class")) : null;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location,
        String className,
        JavaFileObject.Kind kind,
        FileObject source
    ) {
        return new ClassFile(className.replace('.', '/'), null);
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) {
        return location == StandardLocation.SYSTEM_MODULES ? List.of(new LinkedHashSet<>(modules.values())) : List.of();
    }

    @Override
    public boolean hasLocation(Location location) {
        return (
            location == StandardLocation.CLASS_PATH ||
            location == StandardLocation.CLASS_OUTPUT ||
            location == StandardLocation.SYSTEM_MODULES ||
            location instanceof SystemModule
        );
    }

    @Override
    public Location getLocationForModule(Location location, String name) {
        return location == StandardLocation.SYSTEM_MODULES ? modules.get(name) : null;
    }

    @Override
    public String inferModuleName(Location location) {
        return location.getName();
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return ((ClassFile) file).className.replace('/', '.');
    }

    @Override
    public boolean isSameFile(FileObject a, FileObject b) {
        return a == b;
    }

    @Override
    public boolean contains(Location location, FileObject file) {
        return false;
    }

    @Override
    public ClassLoader getClassLoader(Location location) {
        return null;
    }

    @Override
    public FileObject getFileForInput(Location location, String packageName, String name) {
        return null;
    }

    @Override
    public FileObject getFileForOutput(Location location, String packageName, String name, FileObject source) {
        return null;
    }

    @Override
    public boolean handleOption(String option, Iterator<String> rest) {
        return false;
    }

    @Override
    public int isSupportedOption(String option) {
        return -1;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
