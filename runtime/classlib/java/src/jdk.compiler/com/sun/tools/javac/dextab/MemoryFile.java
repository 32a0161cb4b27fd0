package com.sun.tools.javac.dextab;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.tools.JavaFileObject;

/** A file that javac knows by name alone. A subclass says how to read or write it. */
abstract class MemoryFile implements JavaFileObject {

    final String name;
    private final Kind kind;

    MemoryFile(String name, Kind kind) {
        this.name = name;
        this.kind = kind;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    public Kind getKind() {
        return kind;
    }

    @Override
    public NestingKind getNestingKind() {
        return null;
    }

    @Override
    public Modifier getAccessLevel() {
        return null;
    }

    @Override
    public long getLastModified() {
        return 0;
    }

    @Override
    public boolean delete() {
        return false;
    }

    @Override
    public InputStream openInputStream() {
        throw new UnsupportedOperationException();
    }

    @Override
    public OutputStream openOutputStream() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Reader openReader(boolean ignoreErrors) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Writer openWriter() {
        throw new UnsupportedOperationException();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) {
        throw new UnsupportedOperationException();
    }

    /** As with `java Main.java`, a public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return (
            wanted == kind &&
            (!simpleName.endsWith("-info") || ("/" + name).endsWith("/" + simpleName + kind.extension))
        );
    }

    @Override
    public URI toUri() {
        try {
            return new URI(
                null,
                null,
                "/" + name.replace('\\', '/').substring(name.replace('\\', '/').lastIndexOf('/') + 1),
                null
            );
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
