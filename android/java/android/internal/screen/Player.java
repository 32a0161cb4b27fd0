package android.internal.screen;

import java.util.Arrays;

/**
 * The one queue of commands to the host's player. It is handed over only when an answer is needed, or it is long.
 * This class is the lock for it.
 */
public final class Player {

    private static final int LONG_QUEUE = 1 << 18;

    static final Buffer QUEUE = new Buffer();
    private static int targetCanvas;
    private static int targetImage;

    private Player() {}

    private static native void play(int[] words, int count);

    private static native int[] takeAnswer();

    private static void flush() {
        try {
            play(QUEUE.words, QUEUE.length);
        } finally {
            targetCanvas = 0;
            QUEUE.clear();
            if (QUEUE.words.length > 4 * LONG_QUEUE) QUEUE.words = new int[LONG_QUEUE];
        }
    }

    private static void append(Buffer commands) {
        int needed = QUEUE.length + commands.length;
        if (needed > QUEUE.words.length) QUEUE.words = Arrays.copyOf(QUEUE.words, needed + QUEUE.length);
        System.arraycopy(commands.words, 0, QUEUE.words, QUEUE.length, commands.length);
        QUEUE.length = needed;
        commands.clear();
    }

    /** Moves commands that have no answer into the queue. */
    public static synchronized void send(Buffer commands) {
        append(commands);
        if (QUEUE.length > LONG_QUEUE) flush();
    }

    /** Plays the queue and then a question, and returns its answer. */
    public static synchronized int[] ask(Buffer question) {
        append(question);
        flush();
        return takeAnswer();
    }

    public static synchronized void draw(Handle canvas, Handle image, Buffer commands) {
        if (canvas.id != targetCanvas || image.id != targetImage) {
            QUEUE.begin(Commands.OP_TARGET).put(canvas.id).put(image.id).end();
            targetCanvas = canvas.id;
            targetImage = image.id;
        }
        send(commands);
    }

    /** Makes a list of drawing commands. */
    public static synchronized Handle record(Buffer commands) {
        Handle list = new Handle(4L * commands.length);
        list.used = commands.used.toArray();
        QUEUE.begin(Commands.OP_LIST).put(list.id).put(commands.words, commands.length).end();
        if (QUEUE.length > LONG_QUEUE) flush();
        return list;
    }
}
