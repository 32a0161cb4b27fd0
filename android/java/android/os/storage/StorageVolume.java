package android.os.storage;

import android.content.Context;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Environment;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.Process;
import android.os.UserHandle;
import android.provider.MediaStore;
import java.io.File;
import java.util.UUID;

public final class StorageVolume implements Parcelable {

    StorageVolume() {}

    public File getDirectory() {
        return Environment.getExternalStorageDirectory();
    }

    public String getState() {
        return Environment.getExternalStorageState();
    }

    public String getDescription(Context context) {
        return "Internal shared storage";
    }

    public String getMediaStoreVolumeName() {
        return MediaStore.VOLUME_EXTERNAL_PRIMARY;
    }

    public String getUuid() {
        return null;
    }

    public UUID getStorageUuid() {
        return StorageManager.UUID_DEFAULT;
    }

    public UserHandle getOwner() {
        return Process.myUserHandle();
    }

    public boolean isPrimary() {
        return true;
    }

    public boolean isEmulated() {
        return true;
    }

    public boolean isRemovable() {
        return false;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StorageVolume;
    }

    @Override
    public int hashCode() {
        return getDirectory().hashCode();
    }

    private StorageVolume(Parcel in) {
        Fields.read(StorageVolume.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(StorageVolume.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<StorageVolume> CREATOR = new SimpleCreator<>(
        StorageVolume::new,
        StorageVolume[]::new
    );
}
