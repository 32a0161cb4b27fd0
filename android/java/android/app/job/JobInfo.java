package android.app.job;

import android.content.ClipData;
import android.content.ComponentName;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.net.NetworkCapabilities;
import android.net.NetworkRequest;
import android.net.Uri;
import android.os.Bundle;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.PersistableBundle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public class JobInfo implements Parcelable {

    public static final int NETWORK_BYTES_UNKNOWN = -1;
    public static final int BACKOFF_POLICY_LINEAR = 0;
    public static final int NETWORK_TYPE_NONE = 0;
    public static final int BACKOFF_POLICY_EXPONENTIAL = 1;
    public static final int NETWORK_TYPE_ANY = 1;
    public static final int NETWORK_TYPE_UNMETERED = 2;
    public static final int NETWORK_TYPE_NOT_ROAMING = 3;
    public static final int NETWORK_TYPE_CELLULAR = 4;
    public static final int NETWORK_TYPE_METERED = 4;
    public static final int PRIORITY_MIN = 100;
    public static final int PRIORITY_LOW = 200;
    public static final int PRIORITY_DEFAULT = 300;
    public static final int PRIORITY_HIGH = 400;
    public static final int PRIORITY_MAX = 500;
    public static final long DEFAULT_INITIAL_BACKOFF_MILLIS = 30000L;
    public static final long MAX_BACKOFF_DELAY_MILLIS = 18000000L;

    private static final long MIN_PERIOD = 15 * 60_000;
    private static final long MIN_FLEX = 5 * 60_000;
    private static final long MIN_BACKOFF = 10_000;

    private int id;
    private ComponentName service;
    private PersistableBundle extras = PersistableBundle.EMPTY;
    private Bundle transientExtras = Bundle.EMPTY;
    private ClipData clipData;
    private int clipGrantFlags;
    private int priority = PRIORITY_DEFAULT;
    private NetworkRequest requiredNetwork;
    private long estimatedNetworkDownloadBytes = NETWORK_BYTES_UNKNOWN;
    private long estimatedNetworkUploadBytes = NETWORK_BYTES_UNKNOWN;
    private long minimumNetworkChunkBytes = NETWORK_BYTES_UNKNOWN;
    private boolean requireCharging;
    private boolean requireBatteryNotLow;
    private boolean requireDeviceIdle;
    private boolean requireStorageNotLow;
    private TriggerContentUri[] triggerContentUris;
    private long triggerContentUpdateDelay = -1;
    private long triggerContentMaxDelay = -1;
    private long minLatencyMillis;
    private long maxExecutionDelayMillis;
    private boolean periodic;
    private long intervalMillis;
    private long flexMillis;
    private long initialBackoffMillis = DEFAULT_INITIAL_BACKOFF_MILLIS;
    private int backoffPolicy = BACKOFF_POLICY_EXPONENTIAL;
    private boolean persisted;
    private boolean prefetch;
    private boolean expedited;
    private boolean importantWhileForeground;
    boolean hasDeadline;

    public static final class TriggerContentUri implements Parcelable {

        public static final int FLAG_NOTIFY_FOR_DESCENDANTS = 0x1;

        private Uri uri;
        private int flags;

        public TriggerContentUri(Uri uri, int flags) {
            this.uri = Objects.requireNonNull(uri);
            this.flags = flags;
        }

        public Uri getUri() {
            return uri;
        }

        public int getFlags() {
            return flags;
        }

        @Override
        public boolean equals(Object other) {
            return Fields.equal(TriggerContentUri.class, this, other);
        }

        @Override
        public int hashCode() {
            return uri.hashCode() ^ flags;
        }

        private TriggerContentUri(Parcel in) {
            Fields.read(TriggerContentUri.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(TriggerContentUri.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<TriggerContentUri> CREATOR = new SimpleCreator<>(
            TriggerContentUri::new,
            TriggerContentUri[]::new
        );
    }

    public static final class Builder {

        private final JobInfo built = new JobInfo();
        private final List<TriggerContentUri> triggers = new ArrayList<>();

        public Builder(int id, ComponentName service) {
            built.id = id;
            built.service = service;
        }

        public Builder setExtras(PersistableBundle extras) {
            built.extras = extras;
            return this;
        }

        public Builder setTransientExtras(Bundle transientExtras) {
            built.transientExtras = transientExtras;
            return this;
        }

        public Builder setPriority(int priority) {
            built.priority = priority;
            return this;
        }

        public Builder setRequiredNetwork(NetworkRequest requiredNetwork) {
            built.requiredNetwork = requiredNetwork;
            return this;
        }

        public Builder setMinimumNetworkChunkBytes(long minimumNetworkChunkBytes) {
            built.minimumNetworkChunkBytes = minimumNetworkChunkBytes;
            return this;
        }

        public Builder setRequiresCharging(boolean requireCharging) {
            built.requireCharging = requireCharging;
            return this;
        }

        public Builder setRequiresBatteryNotLow(boolean requireBatteryNotLow) {
            built.requireBatteryNotLow = requireBatteryNotLow;
            return this;
        }

        public Builder setRequiresDeviceIdle(boolean requireDeviceIdle) {
            built.requireDeviceIdle = requireDeviceIdle;
            return this;
        }

        public Builder setRequiresStorageNotLow(boolean requireStorageNotLow) {
            built.requireStorageNotLow = requireStorageNotLow;
            return this;
        }

        public Builder setTriggerContentUpdateDelay(long triggerContentUpdateDelay) {
            built.triggerContentUpdateDelay = triggerContentUpdateDelay;
            return this;
        }

        public Builder setTriggerContentMaxDelay(long triggerContentMaxDelay) {
            built.triggerContentMaxDelay = triggerContentMaxDelay;
            return this;
        }

        public Builder setMinimumLatency(long minLatencyMillis) {
            built.minLatencyMillis = minLatencyMillis;
            return this;
        }

        public Builder setPersisted(boolean persisted) {
            built.persisted = persisted;
            return this;
        }

        public Builder setPrefetch(boolean prefetch) {
            built.prefetch = prefetch;
            return this;
        }

        public Builder setExpedited(boolean expedited) {
            built.expedited = expedited;
            return this;
        }

        public Builder setImportantWhileForeground(boolean importantWhileForeground) {
            built.importantWhileForeground = importantWhileForeground;
            return this;
        }

        public Builder setClipData(ClipData clip, int grantFlags) {
            built.clipData = clip;
            built.clipGrantFlags = grantFlags;
            return this;
        }

        public Builder setEstimatedNetworkBytes(long download, long upload) {
            built.estimatedNetworkDownloadBytes = download;
            built.estimatedNetworkUploadBytes = upload;
            return this;
        }

        public Builder addTriggerContentUri(TriggerContentUri trigger) {
            triggers.add(trigger);
            return this;
        }

        public Builder setOverrideDeadline(long millis) {
            built.maxExecutionDelayMillis = millis;
            built.hasDeadline = true;
            return this;
        }

        public Builder setBackoffCriteria(long initialMillis, int policy) {
            built.initialBackoffMillis = Math.max(initialMillis, MIN_BACKOFF);
            built.backoffPolicy = policy;
            return this;
        }

        public Builder setPeriodic(long interval) {
            return setPeriodic(interval, interval);
        }

        public Builder setPeriodic(long interval, long flex) {
            built.periodic = true;
            built.intervalMillis = Math.max(interval, MIN_PERIOD);
            built.flexMillis = Math.max(flex, Math.max(MIN_FLEX, built.intervalMillis / 20));
            return this;
        }

        /** It is new in Android 15, and names the job in traces. */
        public Builder setTraceTag(String tag) {
            return this;
        }

        public Builder setRequiredNetworkType(int type) {
            if (type == NETWORK_TYPE_NONE) return setRequiredNetwork(null);
            NetworkRequest.Builder request = new NetworkRequest.Builder().addCapability(
                NetworkCapabilities.NET_CAPABILITY_INTERNET
            );
            if (type == NETWORK_TYPE_UNMETERED) request.addCapability(NetworkCapabilities.NET_CAPABILITY_NOT_METERED);
            if (type == NETWORK_TYPE_NOT_ROAMING) request.addCapability(NetworkCapabilities.NET_CAPABILITY_NOT_ROAMING);
            if (type == NETWORK_TYPE_CELLULAR) request.addTransportType(NetworkCapabilities.TRANSPORT_CELLULAR);
            return setRequiredNetwork(request.build());
        }

        public JobInfo build() {
            boolean isTimed = built.hasDeadline || built.minLatencyMillis != 0;
            if (built.periodic && (isTimed || !triggers.isEmpty())) throw new IllegalArgumentException(
                "A periodic job can have no deadline, latency or trigger"
            );
            if (
                built.persisted && (!triggers.isEmpty() || built.clipData != null || !built.transientExtras.isEmpty())
            ) throw new IllegalArgumentException("A persisted job can have no trigger, clip data or transient extras");
            if (built.expedited && (isTimed || built.periodic)) throw new IllegalArgumentException(
                "An expedited job can have no deadline, latency or period"
            );
            JobInfo job = Fields.copy(JobInfo.class, built, new JobInfo());
            job.extras = new PersistableBundle(built.extras);
            job.transientExtras = new Bundle(built.transientExtras);
            if (!triggers.isEmpty()) job.triggerContentUris = triggers.toArray(new TriggerContentUri[0]);
            return job;
        }
    }

    private JobInfo() {}

    public static final long getMinPeriodMillis() {
        return MIN_PERIOD;
    }

    public static final long getMinFlexMillis() {
        return MIN_FLEX;
    }

    public int getId() {
        return id;
    }

    public ComponentName getService() {
        return service;
    }

    public PersistableBundle getExtras() {
        return extras;
    }

    public Bundle getTransientExtras() {
        return transientExtras;
    }

    public ClipData getClipData() {
        return clipData;
    }

    public int getClipGrantFlags() {
        return clipGrantFlags;
    }

    public int getPriority() {
        return priority;
    }

    public NetworkRequest getRequiredNetwork() {
        return requiredNetwork;
    }

    public long getEstimatedNetworkDownloadBytes() {
        return estimatedNetworkDownloadBytes;
    }

    public long getEstimatedNetworkUploadBytes() {
        return estimatedNetworkUploadBytes;
    }

    public long getMinimumNetworkChunkBytes() {
        return minimumNetworkChunkBytes;
    }

    public boolean isRequireCharging() {
        return requireCharging;
    }

    public boolean isRequireBatteryNotLow() {
        return requireBatteryNotLow;
    }

    public boolean isRequireDeviceIdle() {
        return requireDeviceIdle;
    }

    public boolean isRequireStorageNotLow() {
        return requireStorageNotLow;
    }

    public TriggerContentUri[] getTriggerContentUris() {
        return triggerContentUris;
    }

    public long getTriggerContentUpdateDelay() {
        return triggerContentUpdateDelay;
    }

    public long getTriggerContentMaxDelay() {
        return triggerContentMaxDelay;
    }

    public long getMinLatencyMillis() {
        return minLatencyMillis;
    }

    public long getMaxExecutionDelayMillis() {
        return maxExecutionDelayMillis;
    }

    public boolean isPeriodic() {
        return periodic;
    }

    public long getIntervalMillis() {
        return intervalMillis;
    }

    public long getFlexMillis() {
        return flexMillis;
    }

    public long getInitialBackoffMillis() {
        return initialBackoffMillis;
    }

    public int getBackoffPolicy() {
        return backoffPolicy;
    }

    public boolean isPersisted() {
        return persisted;
    }

    public boolean isPrefetch() {
        return prefetch;
    }

    public boolean isExpedited() {
        return expedited;
    }

    public boolean isImportantWhileForeground() {
        return importantWhileForeground;
    }

    public int getNetworkType() {
        if (requiredNetwork == null) return NETWORK_TYPE_NONE;
        if (
            requiredNetwork.hasCapability(NetworkCapabilities.NET_CAPABILITY_NOT_METERED)
        ) return NETWORK_TYPE_UNMETERED;
        if (
            requiredNetwork.hasCapability(NetworkCapabilities.NET_CAPABILITY_NOT_ROAMING)
        ) return NETWORK_TYPE_NOT_ROAMING;
        return requiredNetwork.hasTransport(NetworkCapabilities.TRANSPORT_CELLULAR)
            ? NETWORK_TYPE_CELLULAR
            : NETWORK_TYPE_ANY;
    }

    @Override
    public String toString() {
        return "(job:" + id + "/" + service.flattenToShortString() + ")";
    }

    private JobInfo(Parcel in) {
        Fields.read(JobInfo.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(JobInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<JobInfo> CREATOR = new SimpleCreator<>(JobInfo::new, JobInfo[]::new);
}
