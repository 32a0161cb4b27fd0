package android.widget;

import android.database.DataSetObserver;
import android.view.View;
import android.view.ViewGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The headers, then the items of another adapter, which may be null, and then the footers. */
public class HeaderViewListAdapter implements WrapperListAdapter, Filterable {

    private final List<ListView.FixedViewInfo> headers;
    private final List<ListView.FixedViewInfo> footers;
    private final ListAdapter adapter;

    public HeaderViewListAdapter(
        ArrayList<ListView.FixedViewInfo> headers,
        ArrayList<ListView.FixedViewInfo> footers,
        ListAdapter adapter
    ) {
        this.headers = headers != null ? headers : List.of();
        this.footers = footers != null ? footers : List.of();
        this.adapter = adapter;
    }

    public int getHeadersCount() {
        return headers.size();
    }

    public int getFootersCount() {
        return footers.size();
    }

    public boolean removeHeader(View view) {
        return remove(headers, view);
    }

    public boolean removeFooter(View view) {
        return remove(footers, view);
    }

    private static boolean remove(List<ListView.FixedViewInfo> rows, View view) {
        for (ListView.FixedViewInfo row : rows) {
            if (row.view == view) return rows.remove(row);
        }
        return false;
    }

    private int itemCount() {
        return adapter == null ? 0 : adapter.getCount();
    }

    private boolean isItem(int position) {
        return position >= headers.size() && position < headers.size() + itemCount();
    }

    private ListView.FixedViewInfo fixedAt(int position) {
        return position < headers.size() ? headers.get(position) : footers.get(position - headers.size() - itemCount());
    }

    @Override
    public ListAdapter getWrappedAdapter() {
        return adapter;
    }

    @Override
    public int getCount() {
        return headers.size() + itemCount() + footers.size();
    }

    @Override
    public boolean isEmpty() {
        return adapter == null || adapter.isEmpty();
    }

    @Override
    public boolean areAllItemsEnabled() {
        return (
            adapter == null ||
            (Stream.concat(headers.stream(), footers.stream()).allMatch(row -> row.isSelectable) &&
                adapter.areAllItemsEnabled())
        );
    }

    @Override
    public boolean isEnabled(int position) {
        return isItem(position) ? adapter.isEnabled(position - headers.size()) : fixedAt(position).isSelectable;
    }

    @Override
    public Object getItem(int position) {
        return isItem(position) ? adapter.getItem(position - headers.size()) : fixedAt(position).data;
    }

    @Override
    public long getItemId(int position) {
        return isItem(position) ? adapter.getItemId(position - headers.size()) : -1;
    }

    @Override
    public boolean hasStableIds() {
        return adapter != null && adapter.hasStableIds();
    }

    @Override
    public View getView(int position, View reused, ViewGroup parent) {
        return isItem(position) ? adapter.getView(position - headers.size(), reused, parent) : fixedAt(position).view;
    }

    @Override
    public int getItemViewType(int position) {
        return isItem(position)
            ? adapter.getItemViewType(position - headers.size())
            : AdapterView.ITEM_VIEW_TYPE_HEADER_OR_FOOTER;
    }

    @Override
    public int getViewTypeCount() {
        return adapter == null ? 1 : adapter.getViewTypeCount();
    }

    @Override
    public void registerDataSetObserver(DataSetObserver observer) {
        if (adapter != null) adapter.registerDataSetObserver(observer);
    }

    @Override
    public void unregisterDataSetObserver(DataSetObserver observer) {
        if (adapter != null) adapter.unregisterDataSetObserver(observer);
    }

    @Override
    public Filter getFilter() {
        return adapter instanceof Filterable filterable ? filterable.getFilter() : null;
    }
}
