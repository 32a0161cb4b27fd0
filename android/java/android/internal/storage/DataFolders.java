package android.internal.storage;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The folders in which an app keeps its data, at Android's paths. They are in memory, unless the host has mounted
 * what it keeps over /data/data, /data/user_de/0 and /storage/emulated/0. Each method makes the folder that it returns.
 */
public final class DataFolders {

    private static final String EXTERNAL = "/storage/emulated/0";

    static {
        link("/data/user/0", "/data/data");
        link("/sdcard", EXTERNAL);
    }

    private DataFolders() {}

    /** Returns the app's own folder, which holds files, cache, shared_prefs, databases and the like. */
    public static File internal(String packageName) {
        return made("/data/user/0/" + packageName);
    }

    /** Returns the folder of a context for device-protected storage. */
    public static File deviceProtected(String packageName) {
        return made("/data/user_de/0/" + packageName);
    }

    /** Returns the root of external storage. */
    public static File external() {
        return made(EXTERNAL);
    }

    /** Returns the app's folder on external storage. The kind is "data", "media" or "obb". */
    public static File external(String kind, String packageName) {
        return made(EXTERNAL + "/Android/" + kind + "/" + packageName);
    }

    private static File made(String path) {
        File folder = new File(path);
        folder.mkdirs();
        return folder;
    }

    private static void link(String path, String target) {
        File link = new File(path);
        made(target);
        made(link.getParent());
        try {
            if (!link.exists()) Files.createSymbolicLink(link.toPath(), Path.of(target));
        } catch (IOException e) {
            throw new UncheckedIOException("a mount is in the way of the app's data at " + path, e);
        }
    }
}
