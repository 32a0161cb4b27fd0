package jdk.internal.dextab;

/**
 * Compression, for java.util.zip. The state of a stream is a byte array, so the heap limit bounds it
 * and the collector frees it. Buffers are given as to {@link Posix}, and results are packed as the
 * JDK's own natives pack them.
 */
public final class Zlib {

    private Zlib() {}

    public static native int inflaterSize();

    public static native void resetInflater(byte[] state, boolean raw);

    /** Puts the message in error[0] if the data is bad. */
    public static native long inflate(
        byte[] state,
        byte[] in,
        long inAt,
        int inLength,
        byte[] out,
        long outAt,
        int outLength,
        String[] error
    );

    public static native boolean setInflaterDictionary(byte[] state, byte[] dictionary, long at, int length);

    public static native int inflaterAdler(byte[] state);

    public static native int deflaterSize();

    public static native void resetDeflater(byte[] state, int level, int strategy, boolean raw);

    public static native long deflate(
        byte[] state,
        byte[] in,
        long inAt,
        int inLength,
        byte[] out,
        long outAt,
        int outLength,
        int flush,
        int params
    );

    public static native boolean setDeflaterDictionary(byte[] state, byte[] dictionary, long at, int length);

    public static native int deflaterAdler(byte[] state);
}
