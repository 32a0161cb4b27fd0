package jdk.internal.dextab;

import java.io.ByteArrayInputStream;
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
final class LibraryModule extends ModuleReference implements ModuleReader {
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

    @Override
    public ModuleReader open() {
        return this;
    }

    @Override
    public Optional<URI> find(String path) {
        if (!Library.contains(name, path)) {
            return Optional.empty();
        }
        return Optional.of(URI.create("jrt:/" + name + "/" + sun.net.www.ParseUtil.encodePath(path, false)));
    }

    @Override
    public Optional<InputStream> open(String path) {
        byte[] content = Library.read(name, path);
        return content == null ? Optional.empty() : Optional.of(new ByteArrayInputStream(content));
    }

    @Override
    public Stream<String> list() {
        return Arrays.stream(Library.list(name));
    }

    @Override
    public void close() {}
}
