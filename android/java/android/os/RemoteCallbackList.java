package android.os;

import android.util.ArrayMap;
import java.util.ArrayList;
import java.util.List;

public class RemoteCallbackList<E extends IInterface> {

    private record Registration<E>(E callback, Object cookie, IBinder.DeathRecipient watcher) {}

    private final ArrayMap<IBinder, Registration<E>> registered = new ArrayMap<>();
    /** Null outside a broadcast. */
    private List<Registration<E>> broadcast;
    private boolean isKilled;

    public RemoteCallbackList() {}

    public boolean register(E callback) {
        return register(callback, null);
    }

    public boolean register(E callback, Object cookie) {
        synchronized (registered) {
            if (isKilled) return false;
            IBinder binder = callback.asBinder();
            IBinder.DeathRecipient watcher = () -> {
                synchronized (registered) {
                    registered.remove(binder);
                }
                onCallbackDied(callback, cookie);
            };
            forget(binder);
            try {
                binder.linkToDeath(watcher, 0);
            } catch (RemoteException e) {
                return false;
            }
            registered.put(binder, new Registration<>(callback, cookie, watcher));
            return true;
        }
    }

    public boolean unregister(E callback) {
        synchronized (registered) {
            return forget(callback.asBinder());
        }
    }

    private boolean forget(IBinder binder) {
        Registration<E> old = registered.remove(binder);
        if (old != null) binder.unlinkToDeath(old.watcher, 0);
        return old != null;
    }

    public void kill() {
        synchronized (registered) {
            isKilled = true;
            while (!registered.isEmpty()) forget(registered.keyAt(registered.size() - 1));
        }
    }

    public void onCallbackDied(E callback) {}

    public void onCallbackDied(E callback, Object cookie) {
        onCallbackDied(callback);
    }

    public int beginBroadcast() {
        synchronized (registered) {
            if (broadcast != null && !broadcast.isEmpty()) {
                throw new IllegalStateException("beginBroadcast() called while already in a broadcast");
            }
            broadcast = new ArrayList<>(registered.values());
            return broadcast.size();
        }
    }

    public E getBroadcastItem(int index) {
        return broadcast.get(index).callback;
    }

    public Object getBroadcastCookie(int index) {
        return broadcast.get(index).cookie;
    }

    public void finishBroadcast() {
        synchronized (registered) {
            if (broadcast == null) throw new IllegalStateException("finishBroadcast() called outside of a broadcast");
            broadcast = null;
        }
    }

    public int getRegisteredCallbackCount() {
        synchronized (registered) {
            return registered.size();
        }
    }

    public E getRegisteredCallbackItem(int index) {
        synchronized (registered) {
            return isKilled ? null : registered.valueAt(index).callback;
        }
    }

    public Object getRegisteredCallbackCookie(int index) {
        synchronized (registered) {
            return isKilled ? null : registered.valueAt(index).cookie;
        }
    }
}
