package android.os;

import android.internal.SimpleCreator;
import java.util.UUID;

public final class ParcelUuid implements Parcelable {

    public static final Creator<ParcelUuid> CREATOR = new SimpleCreator<>(
        in -> new ParcelUuid(new UUID(in.readLong(), in.readLong())),
        ParcelUuid[]::new
    );

    private final UUID uuid;

    public ParcelUuid(UUID uuid) {
        this.uuid = uuid;
    }

    public static ParcelUuid fromString(String text) {
        return new ParcelUuid(UUID.fromString(text));
    }

    public UUID getUuid() {
        return uuid;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ParcelUuid that && uuid.equals(that.uuid);
    }

    @Override
    public int hashCode() {
        return uuid.hashCode();
    }

    @Override
    public String toString() {
        return uuid.toString();
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeLong(uuid.getMostSignificantBits());
        out.writeLong(uuid.getLeastSignificantBits());
    }
}
