package android.app.job;

import android.content.Intent;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

public final class JobWorkItem implements Parcelable {

    private Intent intent;
    private long estimatedNetworkDownloadBytes;
    private long estimatedNetworkUploadBytes;
    private long minimumNetworkChunkBytes;
    int deliveryCount;

    public JobWorkItem(Intent intent) {
        this(intent, JobInfo.NETWORK_BYTES_UNKNOWN, JobInfo.NETWORK_BYTES_UNKNOWN);
    }

    public JobWorkItem(Intent intent, long download, long upload) {
        this(intent, download, upload, JobInfo.NETWORK_BYTES_UNKNOWN);
    }

    public JobWorkItem(Intent intent, long download, long upload, long chunk) {
        this.intent = intent;
        estimatedNetworkDownloadBytes = download;
        estimatedNetworkUploadBytes = upload;
        minimumNetworkChunkBytes = chunk;
    }

    public Intent getIntent() {
        return intent;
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

    public int getDeliveryCount() {
        return deliveryCount;
    }

    private JobWorkItem(Parcel in) {
        Fields.read(JobWorkItem.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(JobWorkItem.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<JobWorkItem> CREATOR = new SimpleCreator<>(
        JobWorkItem::new,
        JobWorkItem[]::new
    );
}
