package android.app.job;

import android.app.Service;
import android.os.Binder;
import android.os.IBinder;

public abstract class JobServiceEngine {

    /** What the scheduler gets when it binds to the service. */
    final class Link extends Binder {

        JobServiceEngine engine() {
            return JobServiceEngine.this;
        }
    }

    private final Link link = new Link();

    public JobServiceEngine(Service service) {}

    public abstract boolean onStartJob(JobParameters parameters);

    public abstract boolean onStopJob(JobParameters parameters);

    public final IBinder getBinder() {
        return link;
    }

    public void jobFinished(JobParameters parameters, boolean retries) {
        parameters.run.finish(retries);
    }
}
