package android.app;

import android.content.ComponentName;
import android.internal.app.AppPackage;
import android.internal.app.MainLoop;
import android.internal.app.Permissions;
import android.os.Build;
import android.os.Process;
import android.service.notification.StatusBarNotification;
import android.text.TextUtils;
import android.util.Log;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** A notification is shown as a line of the log. Channels and notifications end with the run. */
public class NotificationManager {

    public static final int IMPORTANCE_UNSPECIFIED = -1000;
    public static final int BUBBLE_PREFERENCE_NONE = 0;
    public static final int IMPORTANCE_NONE = 0;
    public static final int INTERRUPTION_FILTER_UNKNOWN = 0;
    public static final int BUBBLE_PREFERENCE_ALL = 1;
    public static final int IMPORTANCE_MIN = 1;
    public static final int INTERRUPTION_FILTER_ALL = 1;
    public static final int BUBBLE_PREFERENCE_SELECTED = 2;
    public static final int IMPORTANCE_LOW = 2;
    public static final int INTERRUPTION_FILTER_PRIORITY = 2;
    public static final int IMPORTANCE_DEFAULT = 3;
    public static final int INTERRUPTION_FILTER_NONE = 3;
    public static final int IMPORTANCE_HIGH = 4;
    public static final int INTERRUPTION_FILTER_ALARMS = 4;
    public static final int IMPORTANCE_MAX = 5;

    private record Key(String tag, int id) {}

    private static final String TAG = "Notification";
    private static final int MAX_ACTIVE = 50;
    /** Its monitor guards all three. */
    private static final Map<Key, StatusBarNotification> active = new LinkedHashMap<>();
    private static final Map<String, NotificationChannel> channels = new LinkedHashMap<>();
    private static final Map<String, NotificationChannelGroup> groups = new LinkedHashMap<>();

    private NotificationManager() {}

    private static boolean isAllowed() {
        return (
            AppPackage.targetSdk() < Build.VERSION_CODES.TIRAMISU ||
            Permissions.isGranted(Permissions.POST_NOTIFICATIONS)
        );
    }

    public void notify(int id, Notification notification) {
        notify(null, id, notification);
    }

    public void notify(String tag, int id, Notification notification) {
        boolean hasIcon = notification.icon != 0 || notification.getSmallIcon() != null;
        if (!hasIcon && AppPackage.targetSdk() >= Build.VERSION_CODES.M) throw new IllegalArgumentException(
            "Invalid notification (no valid small icon): " + notification
        );
        post(tag, id, notification);
    }

    static void post(String tag, int id, Notification notification) {
        Key key = new Key(tag, id);
        StatusBarNotification posted = new StatusBarNotification(
            AppPackage.name(),
            AppPackage.name(),
            id,
            tag,
            Process.myUid(),
            Process.myPid(),
            0,
            notification.clone(),
            Process.myUserHandle(),
            System.currentTimeMillis()
        );
        synchronized (active) {
            NotificationChannel channel = channels.get(notification.getChannelId());
            if (channel == null && AppPackage.targetSdk() >= Build.VERSION_CODES.O) {
                Log.e(TAG, "There is no channel " + notification.getChannelId() + ", so a notification is not shown");
                return;
            }
            boolean isBlocked = !isAllowed() || (channel != null && channel.getImportance() == IMPORTANCE_NONE);
            if (isBlocked || (active.size() >= MAX_ACTIVE && !active.containsKey(key))) return;
            StatusBarNotification replaced = active.put(key, posted);
            if (replaced != null && isOfService(replaced)) posted.getNotification().flags |=
                Notification.FLAG_FOREGROUND_SERVICE;
        }
        Log.i(
            TAG,
            Objects.toString(notification.extras.get(Notification.EXTRA_TITLE), "") +
                ": " +
                Objects.toString(notification.extras.get(Notification.EXTRA_TEXT), "")
        );
        if (notification.getTimeoutAfter() > 0) MainLoop.HANDLER.postDelayed(
            () -> remove(other -> other == posted),
            notification.getTimeoutAfter()
        );
    }

    private static boolean isOfService(StatusBarNotification posted) {
        return (posted.getNotification().flags & Notification.FLAG_FOREGROUND_SERVICE) != 0;
    }

    /** That of a service in the foreground stays. */
    private static void remove(Predicate<StatusBarNotification> test) {
        synchronized (active) {
            active.values().removeIf(posted -> !isOfService(posted) && test.test(posted));
        }
    }

    static void leaveForeground(int id, boolean removes) {
        synchronized (active) {
            Key key = new Key(null, id);
            StatusBarNotification posted = removes ? active.remove(key) : active.get(key);
            if (posted != null) posted.getNotification().flags &= ~Notification.FLAG_FOREGROUND_SERVICE;
        }
    }

    public void cancel(int id) {
        cancel(null, id);
    }

    public void cancel(String tag, int id) {
        remove(posted -> posted.getId() == id && Objects.equals(posted.getTag(), tag));
    }

    public void cancelAll() {
        remove(posted -> true);
    }

    public StatusBarNotification[] getActiveNotifications() {
        synchronized (active) {
            return active
                .values()
                .stream()
                .map(StatusBarNotification::clone)
                .toArray(StatusBarNotification[]::new);
        }
    }

    public void createNotificationChannels(List<NotificationChannel> all) {
        all.forEach(this::createNotificationChannel);
    }

    /** Of a channel that exists, only the words and the group can be set, and the importance be lowered. */
    public void createNotificationChannel(NotificationChannel channel) {
        if (TextUtils.isEmpty(channel.getName())) throw new IllegalArgumentException("A channel needs a name");
        synchronized (active) {
            if (
                channel.getGroup() != null && !groups.containsKey(channel.getGroup())
            ) throw new IllegalArgumentException("NotificationChannelGroup doesn't exist");
            NotificationChannel kept = channels.computeIfAbsent(channel.getId(), id -> channel.copy());
            kept.setName(channel.getName().toString());
            kept.setDescription(channel.getDescription());
            kept.setImportance(Math.min(kept.getImportance(), channel.getImportance()));
            if (kept.getGroup() == null) kept.setGroup(channel.getGroup());
        }
    }

    public NotificationChannel getNotificationChannel(String id) {
        synchronized (active) {
            return channels.containsKey(id) ? channels.get(id).copy() : null;
        }
    }

    public NotificationChannel getNotificationChannel(String id, String conversationId) {
        for (NotificationChannel channel : getNotificationChannels()) {
            if (
                id.equals(channel.getParentChannelId()) && Objects.equals(conversationId, channel.getConversationId())
            ) return channel;
        }
        return getNotificationChannel(id);
    }

    public List<NotificationChannel> getNotificationChannels() {
        synchronized (active) {
            List<NotificationChannel> all = new ArrayList<>(channels.values());
            all.replaceAll(NotificationChannel::copy);
            return all;
        }
    }

    public void deleteNotificationChannel(String id) {
        synchronized (active) {
            channels.remove(id);
        }
        remove(posted -> id.equals(posted.getNotification().getChannelId()));
    }

    public void createNotificationChannelGroups(List<NotificationChannelGroup> all) {
        all.forEach(this::createNotificationChannelGroup);
    }

    public void createNotificationChannelGroup(NotificationChannelGroup group) {
        synchronized (active) {
            groups.put(group.getId(), group.clone());
        }
    }

    public NotificationChannelGroup getNotificationChannelGroup(String id) {
        synchronized (active) {
            if (!groups.containsKey(id)) return null;
            NotificationChannelGroup group = groups.get(id).clone();
            group.getChannels().clear();
            for (NotificationChannel channel : getNotificationChannels()) {
                if (id.equals(channel.getGroup())) group.getChannels().add(channel);
            }
            return group;
        }
    }

    public List<NotificationChannelGroup> getNotificationChannelGroups() {
        synchronized (active) {
            return new ArrayList<>(groups.keySet().stream().map(this::getNotificationChannelGroup).toList());
        }
    }

    public void deleteNotificationChannelGroup(String id) {
        for (NotificationChannel channel : getNotificationChannels()) {
            if (id.equals(channel.getGroup())) deleteNotificationChannel(channel.getId());
        }
        synchronized (active) {
            groups.remove(id);
        }
    }

    public boolean areNotificationsEnabled() {
        return isAllowed();
    }

    public int getImportance() {
        return isAllowed() ? IMPORTANCE_UNSPECIFIED : IMPORTANCE_NONE;
    }

    public boolean areNotificationsPaused() {
        return false;
    }

    public boolean areBubblesAllowed() {
        return false;
    }

    public boolean areBubblesEnabled() {
        return false;
    }

    public boolean canUseFullScreenIntent() {
        return false;
    }

    public boolean isNotificationPolicyAccessGranted() {
        return false;
    }

    public boolean isNotificationListenerAccessGranted(ComponentName listener) {
        return false;
    }

    public boolean canNotifyAsPackage(String packageName) {
        return packageName.equals(AppPackage.name());
    }

    public String getNotificationDelegate() {
        return null;
    }

    public int getBubblePreference() {
        return BUBBLE_PREFERENCE_NONE;
    }

    public final int getCurrentInterruptionFilter() {
        return INTERRUPTION_FILTER_ALL;
    }

    public final void setInterruptionFilter(int filter) {
        throw new SecurityException("Notification policy access denied");
    }
}
