package android.net;

import java.net.Socket;
import java.net.SocketException;

/** Nothing is ever sent or received. */
public class TrafficStats {

    private static final int NONE = -1;
    private static final ThreadLocal<Integer> tag = ThreadLocal.withInitial(() -> NONE);
    private static final ThreadLocal<Integer> uid = ThreadLocal.withInitial(() -> NONE);

    public TrafficStats() {}

    public static void setThreadStatsTag(int value) {
        tag.set(value);
    }

    public static int getThreadStatsTag() {
        return tag.get();
    }

    public static int getAndSetThreadStatsTag(int value) {
        int before = tag.get();
        tag.set(value);
        return before;
    }

    public static void clearThreadStatsTag() {
        tag.remove();
    }

    public static void setThreadStatsUid(int value) {
        uid.set(value);
    }

    public static int getThreadStatsUid() {
        return uid.get();
    }

    public static void clearThreadStatsUid() {
        uid.remove();
    }

    public static void tagSocket(Socket socket) throws SocketException {}

    public static void untagSocket(Socket socket) throws SocketException {}

    public static long getTotalRxBytes() {
        return 0;
    }

    public static long getTotalTxBytes() {
        return 0;
    }

    public static long getTotalRxPackets() {
        return 0;
    }

    public static long getTotalTxPackets() {
        return 0;
    }

    public static long getMobileRxBytes() {
        return 0;
    }

    public static long getMobileTxBytes() {
        return 0;
    }

    public static long getMobileRxPackets() {
        return 0;
    }

    public static long getMobileTxPackets() {
        return 0;
    }

    public static long getUidRxBytes(int of) {
        return 0;
    }

    public static long getUidTxBytes(int of) {
        return 0;
    }

    public static long getUidRxPackets(int of) {
        return 0;
    }

    public static long getUidTxPackets(int of) {
        return 0;
    }
}
