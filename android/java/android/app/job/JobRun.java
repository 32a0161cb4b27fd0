package android.app.job;

import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.ServiceConnection;
import android.internal.app.MainLoop;
import android.internal.app.Services;
import android.net.Uri;
import android.os.Binder;
import android.os.IBinder;
import java.util.ArrayList;
import java.util.List;

/** One run of a job, for which its service is bound. */
final class JobRun extends Binder implements ServiceConnection {

    final Job job;
    final boolean isLate;
    final List<Uri> changes;
    volatile int stopReason = JobParameters.STOP_REASON_UNDEFINED;
    private final JobParameters parameters = new JobParameters(this);
    /** The work that has been handed out, and is not complete. */
    private final List<JobWorkItem> taken = new ArrayList<>();
    private JobServiceEngine engine;
    private boolean hasEnded;

    JobRun(Job job, boolean isLate, List<Uri> changes) {
        this.job = job;
        this.isLate = isLate;
        this.changes = changes;
    }

    void start() {
        if (
            !Services.bind(
                new Intent().setComponent(job.info.getService()),
                Context.BIND_AUTO_CREATE,
                MainLoop.EXECUTOR,
                this
            )
        ) finish(false);
    }

    @Override
    public void onServiceConnected(ComponentName name, IBinder binder) {
        synchronized (Job.class) {
            if (hasEnded) return;
            engine = ((JobServiceEngine.Link) binder).engine();
        }
        if (!engine.onStartJob(parameters)) finish(false);
    }

    @Override
    public void onServiceDisconnected(ComponentName name) {}

    void finish(boolean retries) {
        synchronized (Job.class) {
            if (hasEnded) return;
            hasEnded = true;
            for (int i = taken.size() - 1; i >= 0; i--) job.work.addFirst(taken.get(i));
            Services.unbind(this);
            job.finished(retries);
        }
    }

    /** Ends the run of a job that has been cancelled. */
    void stop() {
        hasEnded = true;
        stopReason = JobParameters.STOP_REASON_CANCELLED_BY_APP;
        MainLoop.HANDLER.post(() -> {
            if (engine != null) engine.onStopJob(parameters);
            Services.unbind(this);
        });
    }

    JobWorkItem dequeue() {
        synchronized (Job.class) {
            JobWorkItem next = hasEnded ? null : job.work.poll();
            if (next != null) {
                next.deliveryCount++;
                taken.add(next);
            } else if (taken.isEmpty()) {
                finish(false);
            }
            return next;
        }
    }

    void complete(JobWorkItem work) {
        synchronized (Job.class) {
            if (!taken.remove(work)) throw new IllegalArgumentException("Given work is not active: " + work);
        }
    }
}
