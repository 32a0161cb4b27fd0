package android.app.job;

import android.app.Service;
import android.content.Intent;
import android.os.IBinder;

public abstract class JobService extends Service {

    public static final String PERMISSION_BIND = "android.permission.BIND_JOB_SERVICE";

    private final JobServiceEngine engine = new JobServiceEngine(this) {
        @Override
        public boolean onStartJob(JobParameters parameters) {
            return JobService.this.onStartJob(parameters);
        }

        @Override
        public boolean onStopJob(JobParameters parameters) {
            return JobService.this.onStopJob(parameters);
        }
    };

    public JobService() {}

    public abstract boolean onStartJob(JobParameters parameters);

    public abstract boolean onStopJob(JobParameters parameters);

    @Override
    public final IBinder onBind(Intent intent) {
        return engine.getBinder();
    }

    public final void jobFinished(JobParameters parameters, boolean retries) {
        engine.jobFinished(parameters, retries);
    }
}
