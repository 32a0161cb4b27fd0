package android.os.storage;

import android.app.ActivityThread;
import android.os.Environment;
import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The device has one volume. */
public class StorageManager {

    public static final UUID UUID_DEFAULT = UUID.fromString("41217664-9172-527a-b3d5-edabb50a7d69");
    private static final long CACHE_QUOTA = 64 << 20;

    private StorageManager() {}

    public StorageVolume getPrimaryStorageVolume() {
        return new StorageVolume();
    }

    public List<StorageVolume> getStorageVolumes() {
        return new ArrayList<>(List.of(getPrimaryStorageVolume()));
    }

    public List<StorageVolume> getRecentStorageVolumes() {
        return new ArrayList<>(List.of(getPrimaryStorageVolume()));
    }

    public StorageVolume getStorageVolume(File file) {
        return Environment.MEDIA_MOUNTED.equals(Environment.getExternalStorageState(file))
            ? getPrimaryStorageVolume()
            : null;
    }

    public UUID getUuidForPath(File path) throws IOException {
        return UUID_DEFAULT;
    }

    public long getAllocatableBytes(UUID storage) throws IOException {
        return ActivityThread.get().context().getDataDir().getUsableSpace();
    }

    public void allocateBytes(UUID storage, long bytes) throws IOException {
        if (bytes > getAllocatableBytes(storage)) throw new IOException("There is no room for " + bytes + " bytes");
    }

    public long getCacheQuotaBytes(UUID storage) throws IOException {
        return CACHE_QUOTA;
    }

    public long getCacheSizeBytes(UUID storage) throws IOException {
        try (Stream<java.nio.file.Path> files = Files.walk(ActivityThread.get().context().getCacheDir().toPath())) {
            return files
                .filter(Files::isRegularFile)
                .mapToLong(file -> file.toFile().length())
                .sum();
        }
    }

    public boolean isEncrypted(File file) {
        return false;
    }

    public boolean isObbMounted(String path) {
        return false;
    }

    public boolean isCheckpointSupported() {
        return false;
    }

    public boolean isAllocationSupported(FileDescriptor file) {
        return false;
    }

    public String getMountedObbPath(String path) {
        return null;
    }
}
