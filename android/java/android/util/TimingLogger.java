package android.util;

import android.os.SystemClock;
import java.util.ArrayList;
import java.util.List;

/** It logs only where Log.isLoggable allows VERBOSE. */
public class TimingLogger {

    private final List<Pair<Long, String>> splits = new ArrayList<>();
    private String tag;
    private String label;
    private long start;

    public TimingLogger(String tag, String label) {
        reset(tag, label);
    }

    public void reset(String tag, String label) {
        this.tag = tag;
        this.label = label;
        reset();
    }

    public void reset() {
        splits.clear();
        start = SystemClock.elapsedRealtime();
    }

    public void addSplit(String name) {
        if (Log.isLoggable(tag, Log.VERBOSE)) splits.add(Pair.create(SystemClock.elapsedRealtime(), name));
    }

    public void dumpToLog() {
        if (!Log.isLoggable(tag, Log.VERBOSE)) return;
        Log.d(tag, label + ": begin");
        long previous = start;
        for (Pair<Long, String> split : splits) {
            Log.d(tag, label + ":      " + (split.first - previous) + " ms, " + split.second);
            previous = split.first;
        }
        Log.d(tag, label + ": end, " + (previous - start) + " ms");
    }
}
