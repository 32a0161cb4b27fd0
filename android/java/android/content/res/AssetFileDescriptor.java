package android.content.res;

import android.internal.SimpleCreator;
import android.os.Bundle;
import android.os.Parcel;
import android.os.ParcelFileDescriptor;
import android.os.Parcelable;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Objects;

/** A range of an open file. */
public class AssetFileDescriptor implements Parcelable, Closeable {

    public static final long UNKNOWN_LENGTH = -1;
    public static final Creator<AssetFileDescriptor> CREATOR = new SimpleCreator<>(
        in ->
            new AssetFileDescriptor(
                ParcelFileDescriptor.CREATOR.createFromParcel(in),
                in.readLong(),
                in.readLong(),
                in.readBundle()
            ),
        AssetFileDescriptor[]::new
    );

    private final ParcelFileDescriptor file;
    private final long start;
    private final long length;
    private final Bundle extras;

    public AssetFileDescriptor(ParcelFileDescriptor file, long start, long length) {
        this(file, start, length, null);
    }

    public AssetFileDescriptor(ParcelFileDescriptor file, long start, long length, Bundle extras) {
        if (file == null) throw new IllegalArgumentException("fd must not be null");
        if (length < 0 && start != 0) throw new IllegalArgumentException(
            "startOffset must be 0 when using UNKNOWN_LENGTH"
        );
        this.file = file;
        this.start = start;
        this.length = length;
        this.extras = extras;
    }

    public ParcelFileDescriptor getParcelFileDescriptor() {
        return file;
    }

    public FileDescriptor getFileDescriptor() {
        return file.getFileDescriptor();
    }

    public long getStartOffset() {
        return start;
    }

    public long getDeclaredLength() {
        return length;
    }

    public long getLength() {
        return length >= 0 ? length : Math.max(file.getStatSize(), UNKNOWN_LENGTH);
    }

    public Bundle getExtras() {
        return extras;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    public FileInputStream createInputStream() throws IOException {
        return length < 0 ? new ParcelFileDescriptor.AutoCloseInputStream(file) : new AutoCloseInputStream(this);
    }

    public FileOutputStream createOutputStream() throws IOException {
        return length < 0 ? new ParcelFileDescriptor.AutoCloseOutputStream(file) : new AutoCloseOutputStream(this);
    }

    /** Returns how many bytes a stream may pass. */
    private long limit() {
        return length < 0 ? Long.MAX_VALUE : length;
    }

    @Override
    public int describeContents() {
        return file.describeContents();
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        file.writeToParcel(out, flags);
        out.writeLong(start);
        out.writeLong(length);
        out.writeBundle(extras);
    }

    @Override
    public String toString() {
        return "{AssetFileDescriptor: " + file + " start=" + start + " len=" + length + "}";
    }

    public static class AutoCloseInputStream extends ParcelFileDescriptor.AutoCloseInputStream {

        private long left;

        public AutoCloseInputStream(AssetFileDescriptor range) throws IOException {
            super(range.file);
            getChannel().position(range.start);
            left = range.limit();
        }

        @Override
        public int available() throws IOException {
            return (int) Math.min(left, super.available());
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] buffer) throws IOException {
            return read(buffer, 0, buffer.length);
        }

        @Override
        public int read(byte[] buffer, int offset, int count) throws IOException {
            if (left == 0) return -1;
            int read = super.read(buffer, offset, (int) Math.min(count, left));
            left -= Math.max(read, 0);
            return read;
        }

        @Override
        public long skip(long count) throws IOException {
            if (left == 0) return -1;
            long skipped = super.skip(Math.max(0, Math.min(count, left)));
            left -= skipped;
            return skipped;
        }

        /** Android ignores this, as it does a mark. */
        @Override
        public void reset() throws IOException {}

        @Override
        public byte[] readAllBytes() throws IOException {
            return readNBytes(available());
        }
    }

    public static class AutoCloseOutputStream extends ParcelFileDescriptor.AutoCloseOutputStream {

        private long left;

        public AutoCloseOutputStream(AssetFileDescriptor range) throws IOException {
            super(range.file);
            getChannel().position(range.start);
            left = range.limit();
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] { (byte) oneByte });
        }

        @Override
        public void write(byte[] buffer) throws IOException {
            write(buffer, 0, buffer.length);
        }

        /** Drops what does not fit in the range. */
        @Override
        public void write(byte[] buffer, int offset, int count) throws IOException {
            Objects.checkFromIndexSize(offset, count, buffer.length);
            int fitting = (int) Math.min(count, left);
            super.write(buffer, offset, fitting);
            left -= fitting;
        }
    }
}
