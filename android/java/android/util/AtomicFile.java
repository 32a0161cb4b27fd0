package android.util;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;

/** New contents are written beside the file, and then take its name. */
public class AtomicFile {

    private final File base;
    private final File unfinished;
    /** Older releases of Android, and AndroidX, keep the last good contents here while they write. */
    private final File backup;

    public AtomicFile(File base) {
        this.base = base;
        unfinished = new File(base.getPath() + ".new");
        backup = new File(base.getPath() + ".bak");
    }

    public File getBaseFile() {
        return base;
    }

    public void delete() {
        base.delete();
        unfinished.delete();
        backup.delete();
    }

    public long getLastModifiedTime() {
        return (backup.exists() ? backup : base).lastModified();
    }

    public FileOutputStream startWrite() throws IOException {
        if (backup.exists()) promote(backup);
        unfinished.getAbsoluteFile().getParentFile().mkdirs();
        return new FileOutputStream(unfinished);
    }

    public void finishWrite(FileOutputStream out) {
        if (out == null) return;
        close(out);
        promote(unfinished);
    }

    public void failWrite(FileOutputStream out) {
        if (out == null) return;
        close(out);
        unfinished.delete();
    }

    public FileInputStream openRead() throws FileNotFoundException {
        if (backup.exists()) promote(backup);
        if (base.exists()) unfinished.delete();
        return new FileInputStream(base);
    }

    public byte[] readFully() throws IOException {
        try (FileInputStream in = openRead()) {
            return in.readAllBytes();
        }
    }

    private void promote(File file) {
        if (base.isDirectory()) base.delete();
        if (!file.renameTo(base)) Log.e("AtomicFile", "Failed to rename " + file + " to " + base);
    }

    private static void close(FileOutputStream out) {
        try (out) {
            if (out.getFD().valid()) out.getFD().sync();
        } catch (IOException e) {
            Log.e("AtomicFile", "Failed to close file output stream", e);
        }
    }
}
