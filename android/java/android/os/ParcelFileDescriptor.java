package android.os;

import android.internal.SimpleCreator;
import java.io.Closeable;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Map;
import java.util.WeakHashMap;

/** An open file. Its duplicates share one FileDescriptor, which is closed with the last of them. */
public class ParcelFileDescriptor implements Parcelable, Closeable {

    public static final int MODE_WORLD_READABLE = 0x00000001;
    public static final int MODE_WORLD_WRITEABLE = 0x00000002;
    public static final int MODE_APPEND = 0x02000000;
    public static final int MODE_TRUNCATE = 0x04000000;
    public static final int MODE_CREATE = 0x08000000;
    public static final int MODE_READ_ONLY = 0x10000000;
    public static final int MODE_WRITE_ONLY = 0x20000000;
    public static final int MODE_READ_WRITE = MODE_READ_ONLY | MODE_WRITE_ONLY;
    public static final Creator<ParcelFileDescriptor> CREATOR = new SimpleCreator<>(
        Parcel::readFileDescriptor,
        ParcelFileDescriptor[]::new
    );

    private static final FileDescriptor CLOSED = new FileDescriptor();

    /** How many users each descriptor has. One that was opened elsewhere has that user too, which never leaves. */
    private static final Map<FileDescriptor, Integer> users = new WeakHashMap<>();

    private final ParcelFileDescriptor wrapped;
    private volatile FileDescriptor descriptor;
    /** The other end, if this is one of a reliable pipe. */
    private ParcelFileDescriptor peer;
    /** The message with which this was closed, if that was for an error. */
    private volatile String error;
    private Runnable whenClosed;

    private ParcelFileDescriptor(FileDescriptor descriptor, int otherUsers) {
        this.descriptor = descriptor;
        wrapped = null;
        synchronized (users) {
            users.put(descriptor, users.getOrDefault(descriptor, otherUsers) + 1);
        }
    }

    public ParcelFileDescriptor(ParcelFileDescriptor wrapped) {
        this.wrapped = wrapped;
    }

    public static ParcelFileDescriptor open(File file, int mode) throws FileNotFoundException {
        if ((mode & MODE_READ_WRITE) == 0) throw new IllegalArgumentException(
            "Must specify MODE_READ_ONLY, MODE_WRITE_ONLY, or MODE_READ_WRITE"
        );
        if ((mode & MODE_CREATE) == 0 && !file.exists()) throw new FileNotFoundException(
            file + ": open failed: ENOENT (No such file or directory)"
        );
        try {
            return new ParcelFileDescriptor(openDescriptor(file, mode), 0);
        } catch (IOException e) {
            throw new FileNotFoundException(e.getMessage());
        }
    }

    private static FileDescriptor openDescriptor(File file, int mode) throws IOException {
        if ((mode & MODE_WRITE_ONLY) == 0 && file.isDirectory()) return openDirectory();
        if ((mode & MODE_CREATE) != 0) file.createNewFile();
        if ((mode & MODE_WRITE_ONLY) == 0) return new FileInputStream(file).getFD();
        if ((mode & MODE_TRUNCATE) != 0) new FileOutputStream(file).close();
        if ((mode & MODE_READ_ONLY) == 0 && (mode & MODE_APPEND) != 0) return new FileOutputStream(file, true).getFD();
        RandomAccessFile opened = new RandomAccessFile(file, "rw");
        if ((mode & MODE_APPEND) != 0) opened.seek(opened.length());
        return opened.getFD();
    }

    /** A directory can be opened, but neither read nor written. The same holds for the input of a broken pipe. */
    private static FileDescriptor openDirectory() throws IOException {
        ParcelFileDescriptor[] ends = createPipe();
        ends[0].close();
        FileDescriptor input = ends[1].descriptor;
        synchronized (users) {
            users.remove(input);
        }
        return input;
    }

    public static int parseMode(String mode) {
        if (!mode.matches("(r|w|rw)(t|a)?")) throw new IllegalArgumentException("Bad mode: " + mode);
        int flags = mode.startsWith("r") ? MODE_READ_ONLY : 0;
        if (mode.contains("w")) flags |= MODE_WRITE_ONLY | MODE_CREATE;
        if (mode.endsWith("t")) flags |= MODE_TRUNCATE;
        if (mode.endsWith("a")) flags |= MODE_APPEND;
        return flags;
    }

    /** Returns the end to read from, and then the end to write to. */
    public static ParcelFileDescriptor[] createPipe() throws IOException {
        FileDescriptor reading = new FileDescriptor();
        FileDescriptor writing = new FileDescriptor();
        PipeEnds.open(reading, writing);
        return new ParcelFileDescriptor[] {
            new ParcelFileDescriptor(reading, 0),
            new ParcelFileDescriptor(writing, 0)
        };
    }

    public static ParcelFileDescriptor[] createReliablePipe() throws IOException {
        ParcelFileDescriptor[] ends = createPipe();
        ends[0].peer = ends[1];
        ends[1].peer = ends[0];
        return ends;
    }

    public static ParcelFileDescriptor open(File file, int mode, Handler handler, OnCloseListener listener)
        throws IOException {
        return wrap(open(file, mode), handler, listener);
    }

    public static ParcelFileDescriptor wrap(ParcelFileDescriptor file, Handler handler, OnCloseListener listener)
        throws IOException {
        if (handler == null || listener == null) throw new IllegalArgumentException(
            "Handler and listener must not be null"
        );
        ParcelFileDescriptor watched = new ParcelFileDescriptor(file);
        watched.whenClosed = () ->
            handler.post(() -> listener.onClose(watched.error == null ? null : new IOException(watched.error)));
        return watched;
    }

    public static ParcelFileDescriptor dup(FileDescriptor original) throws IOException {
        if (!original.valid()) throw new IOException("dup failed: EBADF (Bad file descriptor)");
        return new ParcelFileDescriptor(original, 1);
    }

    public ParcelFileDescriptor dup() throws IOException {
        return dup(getFileDescriptor());
    }

    public FileDescriptor getFileDescriptor() {
        return wrapped == null ? descriptor : wrapped.getFileDescriptor();
    }

    public long getStatSize() {
        try {
            return new FileInputStream(getFileDescriptor()).getChannel().size();
        } catch (IOException e) {
            return -1;
        }
    }

    @Override
    public void close() throws IOException {
        if (wrapped != null) {
            wrapped.close();
            Runnable report = whenClosed;
            whenClosed = null;
            if (report != null) report.run();
            return;
        }
        synchronized (users) {
            FileDescriptor closing = descriptor;
            descriptor = CLOSED;
            if (closing != CLOSED && users.merge(closing, -1, Integer::sum) == 0) new FileInputStream(closing).close();
        }
    }

    /** Only a reliable pipe or socket has another end that could hear of an error, or tell of one. */
    public boolean canDetectErrors() {
        return wrapped != null ? wrapped.canDetectErrors() : peer != null;
    }

    public void checkError() throws IOException {
        if (wrapped != null) wrapped.checkError();
        if (peer != null && peer.error != null) throw new IOException("Remote error: " + peer.error);
    }

    public void closeWithError(String message) throws IOException {
        if (message == null) throw new IllegalArgumentException("Message must not be null");
        error = message;
        if (wrapped != null) wrapped.closeWithError(message);
        close();
    }

    @Override
    public int describeContents() {
        return CONTENTS_FILE_DESCRIPTOR;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeFileDescriptor(getFileDescriptor());
    }

    @Override
    public String toString() {
        return "{ParcelFileDescriptor: " + getFileDescriptor() + "}";
    }

    public interface OnCloseListener {
        void onClose(IOException error);
    }

    public static class AutoCloseInputStream extends FileInputStream {

        private final ParcelFileDescriptor file;

        public AutoCloseInputStream(ParcelFileDescriptor file) {
            super(file.getFileDescriptor());
            this.file = file;
        }

        @Override
        public int read() throws IOException {
            return checked(super.read());
        }

        @Override
        public int read(byte[] into) throws IOException {
            return checked(super.read(into));
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            return checked(super.read(into, offset, length));
        }

        /** The end of a reliable pipe may be that of a writer that has failed. */
        private int checked(int result) throws IOException {
            if (result < 0) file.checkError();
            return result;
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }

    public static class AutoCloseOutputStream extends FileOutputStream {

        private final ParcelFileDescriptor file;

        public AutoCloseOutputStream(ParcelFileDescriptor file) {
            super(file.getFileDescriptor());
            this.file = file;
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
