package android.app.job;

import android.content.ClipData;
import android.internal.SimpleCreator;
import android.net.Network;
import android.net.Uri;
import android.os.Bundle;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.PersistableBundle;

public class JobParameters implements Parcelable {

    public static final int STOP_REASON_UNDEFINED = 0;
    public static final int STOP_REASON_CANCELLED_BY_APP = 1;
    public static final int STOP_REASON_PREEMPT = 2;
    public static final int STOP_REASON_TIMEOUT = 3;
    public static final int STOP_REASON_DEVICE_STATE = 4;
    public static final int STOP_REASON_CONSTRAINT_BATTERY_NOT_LOW = 5;
    public static final int STOP_REASON_CONSTRAINT_CHARGING = 6;
    public static final int STOP_REASON_CONSTRAINT_CONNECTIVITY = 7;
    public static final int STOP_REASON_CONSTRAINT_DEVICE_IDLE = 8;
    public static final int STOP_REASON_CONSTRAINT_STORAGE_NOT_LOW = 9;
    public static final int STOP_REASON_QUOTA = 10;
    public static final int STOP_REASON_BACKGROUND_RESTRICTION = 11;
    public static final int STOP_REASON_APP_STANDBY = 12;
    public static final int STOP_REASON_USER = 13;
    public static final int STOP_REASON_SYSTEM_PROCESSING = 14;
    public static final int STOP_REASON_ESTIMATED_APP_LAUNCH_TIME_CHANGED = 15;

    /** It is a binder so that a parcel can carry it. */
    final JobRun run;

    JobParameters(JobRun run) {
        this.run = run;
    }

    private JobParameters(Parcel in) {
        this((JobRun) in.readStrongBinder());
    }

    public int getJobId() {
        return run.job.info.getId();
    }

    public PersistableBundle getExtras() {
        return run.job.info.getExtras();
    }

    public Bundle getTransientExtras() {
        return run.job.info.getTransientExtras();
    }

    public ClipData getClipData() {
        return run.job.info.getClipData();
    }

    public int getClipGrantFlags() {
        return run.job.info.getClipGrantFlags();
    }

    public boolean isExpeditedJob() {
        return run.job.info.isExpedited();
    }

    public boolean isOverrideDeadlineExpired() {
        return run.isLate;
    }

    public int getStopReason() {
        return run.stopReason;
    }

    public Network getNetwork() {
        return null;
    }

    public Uri[] getTriggeredContentUris() {
        return run.changes.isEmpty() ? null : run.changes.toArray(new Uri[0]);
    }

    public String[] getTriggeredContentAuthorities() {
        return run.changes.isEmpty()
            ? null
            : run.changes
                  .stream()
                  .map(Uri::getAuthority)
                  .distinct()
                  .toArray(String[]::new);
    }

    public JobWorkItem dequeueWork() {
        return run.dequeue();
    }

    public void completeWork(JobWorkItem work) {
        run.complete(work);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeStrongBinder(run);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<JobParameters> CREATOR = new SimpleCreator<>(
        JobParameters::new,
        JobParameters[]::new
    );
}
