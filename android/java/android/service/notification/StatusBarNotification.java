package android.service.notification;

import android.app.Notification;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.UserHandle;

public class StatusBarNotification implements Parcelable {

    private String packageName;
    private String opPkg;
    private int id;
    private String tag;
    private int uid;
    private Notification notification;
    private UserHandle user;
    private long postTime;
    private String overrideGroupKey;

    public StatusBarNotification(
        String packageName,
        String opPkg,
        int id,
        String tag,
        int uid,
        int pid,
        int score,
        Notification notification,
        UserHandle user,
        long postTime
    ) {
        this.packageName = packageName;
        this.opPkg = opPkg;
        this.id = id;
        this.tag = tag;
        this.uid = uid;
        this.notification = notification;
        this.user = user;
        this.postTime = postTime;
    }

    public String getPackageName() {
        return packageName;
    }

    public String getOpPkg() {
        return opPkg;
    }

    public int getId() {
        return id;
    }

    public String getTag() {
        return tag;
    }

    public int getUid() {
        return uid;
    }

    public Notification getNotification() {
        return notification;
    }

    public UserHandle getUser() {
        return user;
    }

    public long getPostTime() {
        return postTime;
    }

    public String getOverrideGroupKey() {
        return overrideGroupKey;
    }

    public void setOverrideGroupKey(String overrideGroupKey) {
        this.overrideGroupKey = overrideGroupKey;
    }

    public int getUserId() {
        return user.hashCode();
    }

    public String getKey() {
        return getUserId() + "|" + packageName + "|" + id + "|" + tag + "|" + uid;
    }

    public String getGroupKey() {
        return notification.getGroup() == null
            ? getKey()
            : getUserId() + "|" + packageName + "|g:" + notification.getGroup();
    }

    public boolean isAppGroup() {
        return notification.getGroup() != null || notification.getSortKey() != null;
    }

    public boolean isGroup() {
        return isAppGroup() || overrideGroupKey != null;
    }

    public boolean isOngoing() {
        return (notification.flags & Notification.FLAG_ONGOING_EVENT) != 0;
    }

    public boolean isClearable() {
        return !isOngoing() && (notification.flags & Notification.FLAG_NO_CLEAR) == 0;
    }

    @Override
    public StatusBarNotification clone() {
        return new StatusBarNotification(packageName, opPkg, id, tag, uid, 0, 0, notification.clone(), user, postTime);
    }

    public StatusBarNotification(Parcel in) {
        Fields.read(StatusBarNotification.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(StatusBarNotification.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<StatusBarNotification> CREATOR = new SimpleCreator<>(
        StatusBarNotification::new,
        StatusBarNotification[]::new
    );
}
