package android.os;

import java.io.File;

public class StatFs {

    private static final int BLOCK_SIZE = 4096;

    private long total;
    private long free;
    private long available;

    public StatFs(String path) {
        restat(path);
    }

    public void restat(String path) {
        File file = new File(path);
        if (!file.exists()) throw new IllegalArgumentException("Invalid path: " + path);
        total = file.getTotalSpace() / BLOCK_SIZE;
        free = file.getFreeSpace() / BLOCK_SIZE;
        available = file.getUsableSpace() / BLOCK_SIZE;
    }

    public int getBlockSize() {
        return BLOCK_SIZE;
    }

    public long getBlockSizeLong() {
        return BLOCK_SIZE;
    }

    public int getBlockCount() {
        return (int) total;
    }

    public long getBlockCountLong() {
        return total;
    }

    public long getTotalBytes() {
        return total * BLOCK_SIZE;
    }

    public int getFreeBlocks() {
        return (int) free;
    }

    public long getFreeBlocksLong() {
        return free;
    }

    public long getFreeBytes() {
        return free * BLOCK_SIZE;
    }

    public int getAvailableBlocks() {
        return (int) available;
    }

    public long getAvailableBlocksLong() {
        return available;
    }

    public long getAvailableBytes() {
        return available * BLOCK_SIZE;
    }
}
