package android.internal.app;

import android.content.ContentResolver;
import android.database.ContentObserver;
import android.net.Uri;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** The content observers that the app has registered. */
public final class Observers {

    private record Registration(Uri uri, boolean watchesDescendants, ContentObserver observer) {
        /** A change is one of all that lies below it too. */
        boolean hears(Uri changed, int flags) {
            if (!Objects.equals(uri.getAuthority(), changed.getAuthority())) return false;
            List<String> watched = uri.getPathSegments();
            List<String> path = changed.getPathSegments();
            int shared = Math.min(watched.size(), path.size());
            if (!watched.subList(0, shared).equals(path.subList(0, shared))) return false;
            if (path.size() > watched.size()) return watchesDescendants;
            return !watchesDescendants || (flags & ContentResolver.NOTIFY_SKIP_NOTIFY_FOR_DESCENDANTS) == 0;
        }
    }

    private static final List<Registration> registrations = new CopyOnWriteArrayList<>();

    private Observers() {}

    public static void register(Uri uri, boolean watchesDescendants, ContentObserver observer) {
        registrations.add(
            new Registration(
                Objects.requireNonNull(uri, "uri"),
                watchesDescendants,
                Objects.requireNonNull(observer, "observer")
            )
        );
    }

    public static void unregister(ContentObserver observer) {
        Objects.requireNonNull(observer, "observer");
        registrations.removeIf(registration -> registration.observer == observer);
    }

    /** The cause is the observer that has made the change, or null. */
    public static void notify(Iterable<Uri> uris, ContentObserver cause, int flags) {
        for (Registration registration : registrations) {
            boolean isCause = registration.observer == cause;
            if (isCause && !cause.deliverSelfNotifications()) continue;
            List<Uri> heard = new ArrayList<>();
            for (Uri uri : uris) {
                if (registration.hears(uri, flags)) heard.add(uri);
            }
            if (!heard.isEmpty()) registration.observer.dispatchChange(isCause, heard, flags);
        }
    }
}
