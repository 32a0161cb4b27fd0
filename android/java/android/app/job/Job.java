package android.app.job;

import android.database.ContentObserver;
import android.internal.app.MainLoop;
import android.internal.app.Observers;
import android.net.Uri;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A scheduled job, which waits or runs. The device is always charging and has room, and is never idle or online. So a
 * job that needs either of those runs only at its deadline.
 */
final class Job {

    final JobInfo info;
    final Deque<JobWorkItem> work = new ArrayDeque<>();
    private final Map<Integer, Job> scheduled;
    private final Set<Uri> changes = new LinkedHashSet<>();
    private final ContentObserver observer = new ContentObserver(MainLoop.HANDLER) {
        @Override
        public void onChange(boolean selfChange, Uri uri) {
            synchronized (Job.class) {
                changes.add(uri);
                startIfReady();
            }
        }
    };
    private boolean isDue;
    private int failures;
    /** It is null while the job waits. */
    private JobRun run;

    Job(JobInfo info, Map<Integer, Job> scheduled) {
        this.info = info;
        this.scheduled = scheduled;
    }

    private void after(long millis, Runnable action) {
        MainLoop.HANDLER.postDelayed(
            () -> {
                synchronized (Job.class) {
                    action.run();
                }
            },
            this,
            millis
        );
    }

    void await(long delay) {
        isDue = false;
        after(delay, () -> {
            isDue = true;
            startIfReady();
        });
        if (info.hasDeadline && failures == 0) after(info.getMaxExecutionDelayMillis(), () -> start(true));
        if (info.getTriggerContentUris() == null) return;
        for (JobInfo.TriggerContentUri trigger : info.getTriggerContentUris())
            Observers.register(
                trigger.getUri(),
                (trigger.getFlags() & JobInfo.TriggerContentUri.FLAG_NOTIFY_FOR_DESCENDANTS) != 0,
                observer
            );
    }

    private void startIfReady() {
        boolean isTriggered = info.getTriggerContentUris() == null || !changes.isEmpty();
        if (isDue && isTriggered && info.getRequiredNetwork() == null && !info.isRequireDeviceIdle()) start(false);
    }

    private void start(boolean isLate) {
        if (run != null || scheduled.get(info.getId()) != this) return;
        stopWaiting();
        run = new JobRun(this, isLate, List.copyOf(changes));
        run.start();
    }

    private void stopWaiting() {
        MainLoop.HANDLER.removeCallbacksAndMessages(this);
        Observers.unregister(observer);
    }

    void cancel() {
        stopWaiting();
        if (run != null) run.stop();
    }

    void finished(boolean retries) {
        run = null;
        failures = retries ? failures + 1 : 0;
        if (retries) await(backoff());
        else if (info.isPeriodic()) await(info.getIntervalMillis());
        else scheduled.remove(info.getId(), this);
    }

    private long backoff() {
        double factor = info.getBackoffPolicy() == JobInfo.BACKOFF_POLICY_LINEAR ? failures : Math.pow(2, failures - 1);
        return (long) Math.min(info.getInitialBackoffMillis() * factor, JobInfo.MAX_BACKOFF_DELAY_MILLIS);
    }
}
