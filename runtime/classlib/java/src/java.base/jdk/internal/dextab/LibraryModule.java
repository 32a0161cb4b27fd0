package jdk.internal.dextab;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptorPatch;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A module of the library, and the reader of its resources. */
public final class LibraryModule extends ModuleReference implements ModuleReader {

    private final String name;

    LibraryModule(String name) {
        super(readDescriptor(name), URI.create("jrt:/" + name));
        this.name = name;
    }

    private static ModuleDescriptor readDescriptor(String name) {
        ModuleDescriptor descriptor = ModuleDescriptor.read(ByteBuffer.wrap(Library.read(name, "module-info.class")));
        Set<String> packages = new HashSet<>(descriptor.packages());
        Collections.addAll(packages, Library.packages(name, false));
        ((ModuleDescriptorPatch) (Object) descriptor).packages = Set.copyOf(packages);
        return descriptor;
    }

    /** Returns a resource, or null. The class file of a public class is its stub, which has all but the code. */
    public static byte[] content(String module, String path) throws IOException {
        String folder = stubFolder(module, path);
        if (folder == null || Library.contains(module, path)) {
            return Library.read(module, path);
        }
        return Stubs.read(folder).get(path.substring(folder.length() + 1, path.length() - ".class".length()));
    }

    private static String stubFolder(String module, String path) {
        String folder = path.endsWith(".class") ? path.substring(0, Math.max(0, path.lastIndexOf('/'))) : "";
        Module owner = ModulePatch.bootPackages().get(folder.replace('/', '.'));
        return owner != null && owner.getName().equals(module) && Stubs.modules().containsKey(folder) ? folder : null;
    }

    @Override
    public ModuleReader open() {
        return this;
    }

    @Override
    public Optional<URI> find(String path) throws IOException {
        if (stubFolder(name, path) == null ? !Library.contains(name, path) : content(name, path) == null) {
            return Optional.empty();
        }
        return Optional.of(URI.create("jrt:/" + name + "/" + sun.net.www.ParseUtil.encodePath(path, false)));
    }

    @Override
    public Optional<InputStream> open(String path) throws IOException {
        byte[] content = content(name, path);
        return content == null ? Optional.empty() : Optional.of(new ByteArrayInputStream(content));
    }

    @Override
    public Stream<String> list() {
        return Arrays.stream(Library.list(name));
    }

    @Override
    public void close() {}
}
