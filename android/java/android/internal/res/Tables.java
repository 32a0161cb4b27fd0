package android.internal.res;

import java.io.IOException;

/**
 * The natives that read resource tables, compiled XML and the files of APKs.
 *
 * <p>They hold nothing that Java must free. An archive is known by its cookie, and the rest is said in each call: a
 * view is the archives and the device, as Device packs them, and a theme is the words of Styles. A
 * value comes back as {@link #WORDS} ints. What is malformed or unwritten gives a Resources.NotFoundException.
 */
public final class Tables {

    public static final int PLATFORM = 1;

    // The words of a value.
    public static final int TYPE = 0;
    public static final int DATA = 1;
    public static final int COOKIE = 2;
    public static final int RESOURCE = 3;
    public static final int CHANGES = 4;
    public static final int DENSITY = 5;
    public static final int WORDS = 6;

    /** The cookie of a string that stands in an XML element. */
    public static final int IN_XML = -1;

    private Tables() {}

    /** Returns the cookies of the app's base and splits. There are none in a run without an app. */
    public static native int[] appArchives();

    public static native int addArchive(String name, byte[] apk) throws IOException;

    /** Returns null if there is no such file. */
    public static native byte[] read(int cookie, String path) throws IOException;

    /** Returns the files and folders in a folder, whose path ends with a slash. */
    public static native String[] list(int cookie, String folder);

    /** Returns the words and the strings of a CompiledXml, or null if there is no such file. */
    public static native Object[] xml(int[] view, int cookie, String path) throws IOException;

    /** Returns a string. Each span of its markup follows, as its first index, its last, and its tag. */
    public static native String[] text(int cookie, int index);

    /** This and the next three return null if there is no value. */
    public static native int[] value(int[] view, int id, boolean followReferences);

    public static native int[] array(int[] view, int id);

    public static native int[] plural(int[] view, int id, int quantity);

    public static native int[] themeValue(int[] view, int[] theme, int attribute, boolean followReferences);

    public static native int themeChanges(int[] view, int[] theme);

    /** Takes an element as CompiledXml.element gives it. */
    public static native int[] styled(
        int[] view,
        int[] theme,
        int[] element,
        int defaultAttribute,
        int defaultStyle,
        int[] attributes
    );

    /** Returns the package, the type and the entry, or null. */
    public static native String[] name(int[] view, int id);

    public static native int identifier(int[] view, String name, String defaultType, String defaultPackage);

    /** Throws if a resource is one of Android's that our platform lacks. */
    public static native void requireWritten(int[] view, int id);

    public static native String[] locales(int[] view);

    /** Returns the index of the first of some locales, parted by commas, that the resources are translated for. */
    public static native int chooseLocale(int[] view, String tags);
}
