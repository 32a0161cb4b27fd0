package android.os;

import android.util.Log;
import android.util.Printer;
import java.io.FileDescriptor;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * The messages of a looper, in order of time. A barrier is a message with no target. While one is first, only
 * asynchronous messages are delivered, which is how a frame is drawn ahead of other work.
 */
public final class MessageQueue {

    public interface IdleHandler {
        boolean queueIdle();
    }

    public interface OnFileDescriptorEventListener {
        int EVENT_INPUT = 1;
        int EVENT_OUTPUT = 2;
        int EVENT_ERROR = 4;

        int onFileDescriptorEvents(FileDescriptor file, int events);
    }

    private final DescriptorWatches watches = new DescriptorWatches();
    private final TreeSet<Message> messages = new TreeSet<>(MessageQueue::compare);
    private final List<IdleHandler> idleHandlers = new ArrayList<>();
    /** Apps may lock the queue itself. */
    private final Object lock = new Object();
    private long sent;
    private int barriersPosted;
    private boolean isQuitting;
    private boolean isWaiting;

    MessageQueue() {}

    private static int compare(Message a, Message b) {
        return a.when != b.when ? Long.compare(a.when, b.when) : Long.compare(a.sequence, b.sequence);
    }

    public boolean isIdle() {
        synchronized (lock) {
            return messages.isEmpty() || messages.first().when > SystemClock.uptimeMillis();
        }
    }

    /** Not in the API. Reports whether the looper's thread is waiting for a message. */
    public boolean isPolling() {
        synchronized (lock) {
            return isWaiting;
        }
    }

    public void addIdleHandler(IdleHandler handler) {
        Objects.requireNonNull(handler, "Can't add a null IdleHandler");
        synchronized (lock) {
            idleHandlers.add(handler);
        }
    }

    public void removeIdleHandler(IdleHandler handler) {
        synchronized (lock) {
            idleHandlers.remove(handler);
        }
    }

    public void addOnFileDescriptorEventListener(
        FileDescriptor file,
        int events,
        OnFileDescriptorEventListener listener
    ) {
        if (file == null || listener == null) throw new IllegalArgumentException(
            "A descriptor and a listener are needed"
        );
        watches.set(file, events, listener);
        synchronized (lock) {
            lock.notify();
        }
    }

    public void removeOnFileDescriptorEventListener(FileDescriptor file) {
        if (file == null) throw new IllegalArgumentException("A descriptor is needed");
        watches.set(file, 0, null);
    }

    /** Not in the API. Calls the listeners of the descriptors that are ready, and reports whether there was one. */
    public boolean dispatchDescriptorEvents() {
        return watches.dispatch();
    }

    /** Not in the API. Holds back the synchronous messages from now on, and returns the token that removes it. */
    public int postSyncBarrier() {
        synchronized (lock) {
            Message barrier = new Message();
            barrier.arg1 = barriersPosted++;
            insert(barrier, SystemClock.uptimeMillis());
            return barrier.arg1;
        }
    }

    /** Not in the API. */
    public void removeSyncBarrier(int token) {
        synchronized (lock) {
            if (!remove(message -> message.target == null && message.arg1 == token)) {
                throw new IllegalStateException("The barrier " + token + " is not in the queue");
            }
            lock.notify();
        }
    }

    /** Adds a message. The time 0 puts it before all others. */
    boolean enqueue(Message message, Handler target, long when) {
        synchronized (lock) {
            if (message.isSpent) throw new IllegalStateException(message + " This message is already in use.");
            if (isQuitting) {
                Log.w("MessageQueue", target + " sending message to a Handler on a dead thread");
                message.discard();
                return false;
            }
            message.target = target;
            insert(message, when);
            if (isWaiting) lock.notify();
            return true;
        }
    }

    private void insert(Message message, long when) {
        sent++;
        message.isSpent = true;
        message.when = when;
        message.sequence = when == 0 ? -sent : sent;
        messages.add(message);
    }

    boolean has(Predicate<Message> test) {
        synchronized (lock) {
            for (Message message : messages) {
                if (test.test(message)) return true;
            }
            return false;
        }
    }

    boolean remove(Predicate<Message> test) {
        synchronized (lock) {
            int before = messages.size();
            for (Iterator<Message> all = messages.iterator(); all.hasNext(); ) {
                Message message = all.next();
                if (test.test(message)) {
                    all.remove();
                    message.discard();
                }
            }
            return messages.size() < before;
        }
    }

    void quit(boolean afterThoseDue) {
        synchronized (lock) {
            if (isQuitting) return;
            isQuitting = true;
            long now = SystemClock.uptimeMillis();
            remove(message -> !afterThoseDue || message.when > now);
            lock.notify();
        }
    }

    /** Waits for the next message, and runs the idle handlers once before it waits. Returns null after quitting. */
    Message next() {
        boolean hasIdled = false;
        boolean wasInterrupted = false;
        try {
            while (true) {
                boolean hasDispatched = watches.dispatch();
                synchronized (lock) {
                    Message next = firstDeliverable();
                    long now = SystemClock.uptimeMillis();
                    if (next != null && next.when <= now) {
                        messages.remove(next);
                        return next;
                    }
                    if (isQuitting) return null;
                    if (hasIdled || idleHandlers.isEmpty() || !isIdle()) {
                        if (!hasDispatched) wasInterrupted |= await(next == null ? Long.MAX_VALUE : next.when - now);
                        continue;
                    }
                }
                hasIdled = true;
                runIdleHandlers();
            }
        } finally {
            if (wasInterrupted) Thread.currentThread().interrupt();
        }
    }

    private Message firstDeliverable() {
        if (messages.isEmpty()) return null;
        if (messages.first().target != null) return messages.first();
        for (Message message : messages) {
            if (message.isAsynchronous()) return message;
        }
        return null;
    }

    /** Reports whether the thread was interrupted, which does not disturb a looper. */
    private boolean await(long millis) {
        isWaiting = true;
        try {
            if (!watches.isEmpty()) lock.wait(Math.min(millis, DescriptorWatches.POLL_MILLIS));
            else lock.wait(millis == Long.MAX_VALUE ? 0 : millis);
            return false;
        } catch (InterruptedException e) {
            return true;
        } finally {
            isWaiting = false;
        }
    }

    /** Not in the API. */
    public void runIdleHandlers() {
        List<IdleHandler> handlers;
        synchronized (lock) {
            handlers = new ArrayList<>(idleHandlers);
        }
        for (IdleHandler handler : handlers) {
            boolean stays = false;
            try {
                stays = handler.queueIdle();
            } catch (Throwable e) {
                Log.wtf("MessageQueue", "IdleHandler threw exception", e);
            }
            if (!stays) removeIdleHandler(handler);
        }
    }

    void dump(Printer out, String prefix) {
        synchronized (lock) {
            int number = 0;
            for (Message message : messages) out.println(prefix + "Message " + number++ + ": " + message);
            out.println(
                prefix + "(Total messages: " + number + ", polling=" + isWaiting + ", quitting=" + isQuitting + ")"
            );
        }
    }
}
