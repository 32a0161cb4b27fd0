package android.app.job;

import java.util.List;
import java.util.Map;

public abstract class JobScheduler {

    public static final int RESULT_FAILURE = 0;
    public static final int RESULT_SUCCESS = 1;

    public JobScheduler() {}

    public abstract int schedule(JobInfo job);

    public abstract int enqueue(JobInfo job, JobWorkItem work);

    public abstract void cancel(int id);

    public abstract void cancelAll();

    public abstract List<JobInfo> getAllPendingJobs();

    public abstract JobInfo getPendingJob(int id);

    // These are new in Android 14.
    public abstract JobScheduler forNamespace(String namespace);

    public abstract String getNamespace();

    public abstract void cancelInAllNamespaces();

    public abstract Map<String, List<JobInfo>> getPendingJobsInAllNamespaces();
}
