package android.app;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.media.AudioAttributes;
import android.net.Uri;
import android.os.Parcel;
import android.os.Parcelable;
import android.provider.Settings;
import android.text.TextUtils;
import java.util.Objects;

public final class NotificationChannel implements Parcelable {

    public static final String DEFAULT_CHANNEL_ID = "miscellaneous";
    public static final String EDIT_CONVERSATION = "conversation";
    public static final String EDIT_IMPORTANCE = "importance";
    public static final String EDIT_LAUNCHER = "launcher";
    public static final String EDIT_LOCKED_DEVICE = "locked";
    public static final String EDIT_SOUND = "sound";
    public static final String EDIT_VIBRATION = "vibration";
    public static final String EDIT_ZEN = "zen";

    private String id;
    private CharSequence name;
    private String description;
    private String group;
    private int importance;
    private int lightColor;
    private int lockscreenVisibility = NotificationManager.IMPORTANCE_UNSPECIFIED;
    private boolean blockable;
    private Uri sound = Settings.System.DEFAULT_NOTIFICATION_URI;
    private AudioAttributes audioAttributes = Notification.AUDIO_ATTRIBUTES_DEFAULT;
    private long[] vibrationPattern;
    private String parentChannelId;
    private String conversationId;
    private boolean showsLights;
    private boolean vibrates;
    private boolean showsBadge = true;
    private boolean bypassesDnd;
    private boolean bubbles;

    public NotificationChannel(String id, CharSequence name, int importance) {
        this.id = id;
        this.name = name == null ? null : name.toString();
        this.importance = importance;
    }

    NotificationChannel copy() {
        return Fields.copy(NotificationChannel.class, this, new NotificationChannel(id, name, importance));
    }

    public String getId() {
        return id;
    }

    public CharSequence getName() {
        return name;
    }

    public void setName(CharSequence name) {
        this.name = name;
    }

    public String getDescription() {
        return description;
    }

    public void setDescription(String description) {
        this.description = description;
    }

    public String getGroup() {
        return group;
    }

    public void setGroup(String group) {
        this.group = group;
    }

    public int getImportance() {
        return importance;
    }

    public void setImportance(int importance) {
        this.importance = importance;
    }

    public int getLightColor() {
        return lightColor;
    }

    public void setLightColor(int lightColor) {
        this.lightColor = lightColor;
    }

    public int getLockscreenVisibility() {
        return lockscreenVisibility;
    }

    public void setLockscreenVisibility(int lockscreenVisibility) {
        this.lockscreenVisibility = lockscreenVisibility;
    }

    public boolean isBlockable() {
        return blockable;
    }

    public void setBlockable(boolean blockable) {
        this.blockable = blockable;
    }

    public Uri getSound() {
        return sound;
    }

    public AudioAttributes getAudioAttributes() {
        return audioAttributes;
    }

    public long[] getVibrationPattern() {
        return vibrationPattern;
    }

    public String getParentChannelId() {
        return parentChannelId;
    }

    public String getConversationId() {
        return conversationId;
    }

    public boolean shouldShowLights() {
        return showsLights;
    }

    public boolean shouldVibrate() {
        return vibrates;
    }

    public boolean canShowBadge() {
        return showsBadge;
    }

    public boolean canBypassDnd() {
        return bypassesDnd;
    }

    public boolean canBubble() {
        return bubbles;
    }

    public void enableLights(boolean enables) {
        showsLights = enables;
    }

    public void enableVibration(boolean enables) {
        vibrates = enables;
    }

    public void setShowBadge(boolean shows) {
        showsBadge = shows;
    }

    public void setBypassDnd(boolean bypasses) {
        bypassesDnd = bypasses;
    }

    public void setAllowBubbles(boolean allows) {
        bubbles = allows;
    }

    public void setSound(Uri sound, AudioAttributes attributes) {
        this.sound = sound;
        audioAttributes = attributes;
    }

    public void setVibrationPattern(long[] pattern) {
        vibrationPattern = pattern;
        vibrates = pattern != null && pattern.length > 0;
    }

    public void setConversationId(String parentChannelId, String conversationId) {
        this.parentChannelId = parentChannelId;
        this.conversationId = conversationId;
    }

    public boolean isConversation() {
        return !TextUtils.isEmpty(conversationId);
    }

    public boolean hasUserSetImportance() {
        return false;
    }

    public boolean hasUserSetSound() {
        return false;
    }

    public boolean isDemoted() {
        return false;
    }

    public boolean isImportantConversation() {
        return false;
    }

    @Override
    public boolean equals(Object other) {
        return Fields.equal(NotificationChannel.class, this, other);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(id);
    }

    @Override
    public String toString() {
        return "NotificationChannel{id=" + id + ", name=" + name + ", importance=" + importance + "}";
    }

    private NotificationChannel(Parcel in) {
        Fields.read(NotificationChannel.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(NotificationChannel.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<NotificationChannel> CREATOR = new SimpleCreator<>(
        NotificationChannel::new,
        NotificationChannel[]::new
    );
}
