package android.os;

import android.util.Log;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.Executor;

public final class FileUtils {

    public interface ProgressListener {
        void onProgress(long bytes);
    }

    private static final int BUFFER_SIZE = 64 << 10;

    private FileUtils() {}

    public static long copy(InputStream in, OutputStream out) throws IOException {
        return in.transferTo(out);
    }

    public static long copy(
        InputStream in,
        OutputStream out,
        CancellationSignal signal,
        Executor executor,
        ProgressListener listener
    ) throws IOException {
        byte[] buffer = new byte[BUFFER_SIZE];
        long copied = 0;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            out.write(buffer, 0, count);
            copied += count;
            long progress = copied;
            if (signal != null) signal.throwIfCanceled();
            if (executor != null && listener != null) executor.execute(() -> listener.onProgress(progress));
        }
        return copied;
    }

    public static long copy(FileDescriptor in, FileDescriptor out) throws IOException {
        return copy(in, out, null, null, null);
    }

    public static long copy(
        FileDescriptor in,
        FileDescriptor out,
        CancellationSignal signal,
        Executor executor,
        ProgressListener listener
    ) throws IOException {
        return copy(new FileInputStream(in), new FileOutputStream(out), signal, executor, listener);
    }

    public static void closeQuietly(AutoCloseable closeable) {
        try {
            if (closeable != null) closeable.close();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            Log.w("FileUtils", "Failed to close", e);
        }
    }

    public static void closeQuietly(FileDescriptor file) {
        if (file != null) closeQuietly(new FileInputStream(file));
    }
}
