package android.os;

import static android.os.MessageQueue.OnFileDescriptorEventListener.EVENT_ERROR;
import static android.os.MessageQueue.OnFileDescriptorEventListener.EVENT_INPUT;
import static android.os.MessageQueue.OnFileDescriptorEventListener.EVENT_OUTPUT;

import android.internal.Pipes;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** Remembers which descriptors are the ends of one pipe, and so can tell whether an end would have to wait. */
final class PipeEnds {

    /** A writer waits while a pipe holds this much, as on Linux. */
    private static final int CAPACITY = 64 << 10;

    private record End(boolean reads, WeakReference<FileDescriptor> other) {}

    private static final Map<FileDescriptor, End> ends = Collections.synchronizedMap(new WeakHashMap<>());

    private PipeEnds() {}

    static void open(FileDescriptor reading, FileDescriptor writing) throws IOException {
        Pipes.open(reading, writing);
        ends.put(reading, new End(true, new WeakReference<>(writing)));
        ends.put(writing, new End(false, new WeakReference<>(reading)));
    }

    /** Returns the events that hold for a descriptor now. An ordinary file is always ready. */
    static int eventsOf(FileDescriptor file) {
        End end = ends.get(file);
        if (end == null) return EVENT_INPUT | EVENT_OUTPUT;
        FileDescriptor other = end.other.get();
        int hangUp = other != null && other.valid() ? 0 : EVENT_ERROR;
        try {
            if (end.reads) return hangUp | (new FileInputStream(file).available() > 0 ? EVENT_INPUT : 0);
            if (hangUp != 0) return hangUp;
            return new FileInputStream(other).available() < CAPACITY ? EVENT_OUTPUT : 0;
        } catch (IOException e) {
            return EVENT_ERROR;
        }
    }
}
