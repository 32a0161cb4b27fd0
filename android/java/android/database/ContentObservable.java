package android.database;

import android.net.Uri;

public class ContentObservable extends Observable<ContentObserver> {

    @Override
    public void registerObserver(ContentObserver observer) {
        super.registerObserver(observer);
    }

    public void dispatchChange(boolean selfChange) {
        dispatchChange(selfChange, null);
    }

    public void dispatchChange(boolean selfChange, Uri uri) {
        for (ContentObserver observer : observers()) {
            if (!selfChange || observer.deliverSelfNotifications()) observer.dispatchChange(selfChange, uri);
        }
    }

    public void notifyChange(boolean selfChange) {
        for (ContentObserver observer : observers()) observer.onChange(selfChange, null);
    }
}
