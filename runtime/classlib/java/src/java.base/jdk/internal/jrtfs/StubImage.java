package jdk.internal.jrtfs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jdk.internal.dextab.Library;
import jdk.internal.dextab.Stubs;
import jdk.internal.jimage.ImageReader.Node;

/** Shows the {@link Stubs} as the jrt file system, where compilers look for the platform's classes. */
final class StubImage extends SystemImage {

    private final BasicFileAttributes attributes = Files.readAttributes(
        Path.of(Library.HOME),
        BasicFileAttributes.class
    );
    private final Entry root = new Entry("/");

    StubImage() throws IOException {
        for (String module : Stubs.moduleNames()) {
            folder("modules/" + module).child("module-info.class").content = Library.read(module, "module-info.class");
        }
        for (var stubs : Stubs.modules().entrySet()) {
            String folder = stubs.getKey(),
                module = stubs.getValue();
            if (module.isEmpty()) continue;
            folder("modules/" + module + "/" + folder).unread = folder;
            for (int end = folder.length(); end > 0; end = folder.lastIndexOf('/', end - 1)) {
                folder("packages/" + folder.substring(0, end).replace('/', '.')).child(module).link = folder(
                    "modules/" + module
                );
            }
        }
    }

    private Entry folder(String path) {
        Entry entry = root;
        for (String name : path.split("/")) entry = entry.child(name);
        return entry;
    }

    @Override
    synchronized Node findNode(String path) {
        Entry entry = root;
        for (String name : path.split("/")) {
            if (entry != null && !name.isEmpty()) entry = entry.resolveLink(true).entries().get(name);
        }
        return entry;
    }

    @Override
    byte[] getResource(Node node) {
        return ((Entry) node).content.clone();
    }

    @Override
    void close() {}

    private final class Entry extends Node {

        private final Map<String, Entry> children = new TreeMap<>();
        byte[] content;
        Entry link;
        /** The package whose classes this folder has yet to be given. */
        String unread;

        Entry(String path) {
            super(path, attributes);
        }

        Entry child(String name) {
            return children.computeIfAbsent(name, n -> new Entry((this == root ? "/" : getName() + "/") + n));
        }

        synchronized Map<String, Entry> entries() {
            try {
                if (unread != null) Stubs.read(unread).forEach((name, file) -> child(name + ".class").content = file);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            unread = null;
            return children;
        }

        @Override
        public List<Node> getChildren() {
            return new ArrayList<>(entries().values());
        }

        @Override
        public boolean isDirectory() {
            return content == null && link == null;
        }

        @Override
        public boolean isResource() {
            return content != null;
        }

        @Override
        public boolean isLink() {
            return link != null;
        }

        @Override
        public Entry resolveLink(boolean recursive) {
            return link != null ? link : this;
        }

        @Override
        public long size() {
            return content == null ? 0 : content.length;
        }
    }
}
