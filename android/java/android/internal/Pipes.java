package android.internal;

import java.io.FileDescriptor;
import java.io.IOException;

/** Pipes within the run's own file system. */
public final class Pipes {

    private Pipes() {}

    /** Makes two new descriptors the ends of a pipe. */
    public static native void open(FileDescriptor reading, FileDescriptor writing) throws IOException;
}
