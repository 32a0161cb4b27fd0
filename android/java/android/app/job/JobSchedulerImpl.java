package android.app.job;

import android.content.pm.ServiceInfo;
import android.internal.app.AppPackage;
import android.internal.app.Components;
import android.internal.app.Permissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The jobs of one namespace. The monitor of the class Job guards all state of jobs. They end with the run. */
final class JobSchedulerImpl extends JobScheduler {

    /** The default namespace is null. */
    private static final Map<String, Map<Integer, Job>> namespaces = new HashMap<>();

    private final String namespace;
    private final Map<Integer, Job> jobs;

    JobSchedulerImpl() {
        this(null);
    }

    private JobSchedulerImpl(String namespace) {
        this.namespace = namespace;
        synchronized (Job.class) {
            jobs = namespaces.computeIfAbsent(namespace, absent -> new LinkedHashMap<>());
        }
    }

    @Override
    public JobScheduler forNamespace(String name) {
        if (name.isBlank()) throw new IllegalArgumentException("namespace cannot be empty");
        return new JobSchedulerImpl(name.trim());
    }

    @Override
    public String getNamespace() {
        return namespace;
    }

    private static void check(JobInfo info) {
        ServiceInfo service = (ServiceInfo) Components.find(AppPackage.Kind.SERVICE, info.getService(), 0);
        if (service == null) throw new IllegalArgumentException("No such service " + info.getService());
        if (!JobService.PERMISSION_BIND.equals(service.permission)) throw new IllegalArgumentException(
            "Scheduled service " + info.getService() + " does not require " + JobService.PERMISSION_BIND
        );
        if (
            info.isPersisted() && !Permissions.isGranted("android.permission.RECEIVE_BOOT_COMPLETED")
        ) throw new IllegalArgumentException("A persisted job needs the permission RECEIVE_BOOT_COMPLETED");
    }

    @Override
    public int schedule(JobInfo info) {
        check(info);
        synchronized (Job.class) {
            cancel(info.getId());
            Job job = new Job(info, jobs);
            jobs.put(info.getId(), job);
            job.await(info.getMinLatencyMillis());
        }
        return RESULT_SUCCESS;
    }

    @Override
    public int enqueue(JobInfo info, JobWorkItem work) {
        synchronized (Job.class) {
            Job known = jobs.get(info.getId());
            if (known == null || !known.info.getService().equals(info.getService())) schedule(info);
            jobs.get(info.getId()).work.add(Objects.requireNonNull(work));
        }
        return RESULT_SUCCESS;
    }

    @Override
    public void cancel(int id) {
        synchronized (Job.class) {
            Job job = jobs.remove(id);
            if (job != null) job.cancel();
        }
    }

    @Override
    public void cancelAll() {
        synchronized (Job.class) {
            new ArrayList<>(jobs.keySet()).forEach(this::cancel);
        }
    }

    @Override
    public void cancelInAllNamespaces() {
        synchronized (Job.class) {
            for (String name : namespaces.keySet()) new JobSchedulerImpl(name).cancelAll();
        }
    }

    @Override
    public JobInfo getPendingJob(int id) {
        synchronized (Job.class) {
            Job job = jobs.get(id);
            return job == null ? null : job.info;
        }
    }

    @Override
    public List<JobInfo> getAllPendingJobs() {
        List<JobInfo> infos = new ArrayList<>();
        synchronized (Job.class) {
            for (Job job : jobs.values()) infos.add(job.info);
        }
        return infos;
    }

    @Override
    public Map<String, List<JobInfo>> getPendingJobsInAllNamespaces() {
        Map<String, List<JobInfo>> all = new HashMap<>();
        synchronized (Job.class) {
            for (String name : namespaces.keySet()) all.put(name, new JobSchedulerImpl(name).getAllPendingJobs());
        }
        return all;
    }
}
