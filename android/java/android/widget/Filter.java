package android.widget;

import android.os.Handler;
import android.util.Log;
import java.util.Objects;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Filters on a thread of its own, and publishes on the thread that made it. A new request drops one that waits. */
public abstract class Filter {

    private static final int IDLE_SECONDS = 3;

    public interface FilterListener {
        void onFilterComplete(int count);
    }

    protected static class FilterResults {

        public Object values;
        public int count;

        public FilterResults() {}
    }

    private final Handler handler = new Handler();
    private final ThreadPoolExecutor worker = new ThreadPoolExecutor(
        0,
        1,
        IDLE_SECONDS,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        work -> new Thread(work, "Filter")
    );

    protected abstract FilterResults performFiltering(CharSequence constraint);

    protected abstract void publishResults(CharSequence constraint, FilterResults results);

    public CharSequence convertResultToString(Object result) {
        return Objects.toString(result, "");
    }

    public final void filter(CharSequence constraint) {
        filter(constraint, null);
    }

    public final void filter(CharSequence constraint, FilterListener listener) {
        String fixed = Objects.toString(constraint, null);
        worker.getQueue().clear();
        worker.execute(() -> {
            FilterResults results = resultsFor(fixed);
            handler.post(() -> {
                publishResults(fixed, results);
                if (listener != null) listener.onFilterComplete(results == null ? -1 : results.count);
            });
        });
    }

    private FilterResults resultsFor(String constraint) {
        try {
            return performFiltering(constraint);
        } catch (RuntimeException e) {
            Log.w("Filter", "performFiltering has failed", e);
            return new FilterResults();
        }
    }
}
