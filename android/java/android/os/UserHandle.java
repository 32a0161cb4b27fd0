package android.os;

import android.internal.SimpleCreator;

public final class UserHandle implements Parcelable {

    public static final Creator<UserHandle> CREATOR = new SimpleCreator<>(UserHandle::new, UserHandle[]::new);
    static final int UIDS_PER_USER = 100_000;
    private static final int NO_USER = -10_000;

    private final int id;

    private UserHandle(int id) {
        this.id = id;
    }

    public UserHandle(Parcel in) {
        this(in.readInt());
    }

    public static UserHandle getUserHandleForUid(int uid) {
        return new UserHandle(uid / UIDS_PER_USER);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UserHandle user && user.id == id;
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public String toString() {
        return "UserHandle{" + id + "}";
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeInt(id);
    }

    public static void writeToParcel(UserHandle user, Parcel out) {
        out.writeInt(user == null ? NO_USER : user.id);
    }

    public static UserHandle readFromParcel(Parcel in) {
        int id = in.readInt();
        return id == NO_USER ? null : new UserHandle(id);
    }
}
