package android.database;

import java.util.Collections;
import java.util.List;

public class DataSetObservable extends Observable<DataSetObserver> {

    private List<DataSetObserver> newestFirst() {
        List<DataSetObserver> observers = observers();
        Collections.reverse(observers);
        return observers;
    }

    public void notifyChanged() {
        for (DataSetObserver observer : newestFirst()) observer.onChanged();
    }

    public void notifyInvalidated() {
        for (DataSetObserver observer : newestFirst()) observer.onInvalidated();
    }
}
