package com.sun.tools.javac.dextab;

/** The compilation that the runtime has asked for. Classes and packages are named with slashes. */
final class Job {

    private Job() {}

    /** Waits for the next job, and reports whether there is one. */
    static native boolean next();

    static native boolean enablesPreview();

    static native String[] sourceNames();

    static native String source(int index);

    /** Returns the simple names of the class path's classes in a package. */
    static native String[] list(String folder);

    static native byte[] read(String className);

    static native void write(String className, byte[] classFile);

    static native void note(String text, boolean isWarning);

    static native void error(String text, String file, int line, int column, String message);

    static native void finish(boolean succeeded, String otherOutput);
}
