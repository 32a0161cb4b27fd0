package android.app;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public final class NotificationChannelGroup implements Parcelable {

    private String id;
    private CharSequence name;
    private String description;
    private List<NotificationChannel> channels = new ArrayList<>();

    public NotificationChannelGroup(String id, CharSequence name) {
        this.id = id;
        this.name = name == null ? null : name.toString();
    }

    public String getId() {
        return id;
    }

    public CharSequence getName() {
        return name;
    }

    public String getDescription() {
        return description;
    }

    public void setDescription(String description) {
        this.description = description;
    }

    public List<NotificationChannel> getChannels() {
        return channels;
    }

    public boolean isBlocked() {
        return false;
    }

    @Override
    public NotificationChannelGroup clone() {
        NotificationChannelGroup copy = new NotificationChannelGroup(id, name);
        copy.description = description;
        copy.channels.addAll(channels);
        return copy;
    }

    @Override
    public boolean equals(Object other) {
        return Fields.equal(NotificationChannelGroup.class, this, other);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(id);
    }

    private NotificationChannelGroup(Parcel in) {
        Fields.read(NotificationChannelGroup.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(NotificationChannelGroup.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<NotificationChannelGroup> CREATOR = new SimpleCreator<>(
        NotificationChannelGroup::new,
        NotificationChannelGroup[]::new
    );
}
