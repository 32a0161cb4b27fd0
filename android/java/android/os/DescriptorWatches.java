package android.os;

import java.io.FileDescriptor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The listeners that a queue has for file descriptors. The looper asks each descriptor, between messages. */
final class DescriptorWatches {

    /** How long a looper with listeners may sleep. */
    static final long POLL_MILLIS = 5;

    private static final int ERROR = MessageQueue.OnFileDescriptorEventListener.EVENT_ERROR;

    private record Watch(FileDescriptor file, int events, MessageQueue.OnFileDescriptorEventListener listener) {}

    private final Map<FileDescriptor, Watch> watches = new LinkedHashMap<>();

    synchronized boolean isEmpty() {
        return watches.isEmpty();
    }

    /** Replaces the listener of a descriptor. One that wants no events is removed, and any other also gets errors. */
    synchronized void set(FileDescriptor file, int events, MessageQueue.OnFileDescriptorEventListener listener) {
        if (events == 0) watches.remove(file);
        else watches.put(file, new Watch(file, events | ERROR, listener));
    }

    private synchronized List<Watch> ofOpenFiles() {
        watches.keySet().removeIf(file -> !file.valid());
        return new ArrayList<>(watches.values());
    }

    private synchronized boolean isCurrent(Watch watch) {
        return watches.get(watch.file) == watch;
    }

    /** Calls the listeners whose events hold, and reports whether there was one. */
    boolean dispatch() {
        if (isEmpty()) return false;
        boolean hasCalled = false;
        for (Watch watch : ofOpenFiles()) {
            int events = PipeEnds.eventsOf(watch.file) & watch.events;
            if (events == 0 || !watch.file.valid() || !isCurrent(watch)) continue;
            hasCalled = true;
            int wanted = watch.listener.onFileDescriptorEvents(watch.file, events);
            synchronized (this) {
                if (isCurrent(watch)) set(watch.file, wanted, watch.listener);
            }
        }
        return hasCalled;
    }
}
