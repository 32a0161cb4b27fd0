package android.widget;

import android.database.DataSetObservable;
import android.database.DataSetObserver;

public abstract class BaseExpandableListAdapter implements ExpandableListAdapter, HeterogeneousExpandableList {

    private final DataSetObservable observers = new DataSetObservable();

    @Override
    public void registerDataSetObserver(DataSetObserver observer) {
        observers.registerObserver(observer);
    }

    @Override
    public void unregisterDataSetObserver(DataSetObserver observer) {
        observers.unregisterObserver(observer);
    }

    public void notifyDataSetChanged() {
        observers.notifyChanged();
    }

    public void notifyDataSetInvalidated() {
        observers.notifyInvalidated();
    }

    @Override
    public boolean areAllItemsEnabled() {
        return true;
    }

    @Override
    public boolean isEmpty() {
        return getGroupCount() == 0;
    }

    @Override
    public void onGroupExpanded(int group) {}

    @Override
    public void onGroupCollapsed(int group) {}

    @Override
    public int getGroupType(int group) {
        return 0;
    }

    @Override
    public int getGroupTypeCount() {
        return 1;
    }

    @Override
    public int getChildType(int group, int child) {
        return 0;
    }

    @Override
    public int getChildTypeCount() {
        return 1;
    }

    /** The top bit marks a child. The next 31 are the group's, and the rest the child's. */
    @Override
    public long getCombinedChildId(long group, long child) {
        return Long.MIN_VALUE | inUpperHalf(group) | Integer.toUnsignedLong((int) child);
    }

    @Override
    public long getCombinedGroupId(long group) {
        return inUpperHalf(group);
    }

    private static long inUpperHalf(long group) {
        return (group << Integer.SIZE) & Long.MAX_VALUE;
    }
}
