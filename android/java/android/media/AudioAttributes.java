package android.media;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.Objects;

public final class AudioAttributes implements Parcelable {

    public static final int CONTENT_TYPE_UNKNOWN = 0;
    public static final int SPATIALIZATION_BEHAVIOR_AUTO = 0;
    public static final int USAGE_UNKNOWN = 0;
    public static final int ALLOW_CAPTURE_BY_ALL = 1;
    public static final int CONTENT_TYPE_SPEECH = 1;
    public static final int FLAG_AUDIBILITY_ENFORCED = 0x1;
    public static final int SPATIALIZATION_BEHAVIOR_NEVER = 1;
    public static final int USAGE_MEDIA = 1;
    public static final int ALLOW_CAPTURE_BY_SYSTEM = 2;
    public static final int CONTENT_TYPE_MUSIC = 2;
    public static final int USAGE_VOICE_COMMUNICATION = 2;
    public static final int ALLOW_CAPTURE_BY_NONE = 3;
    public static final int CONTENT_TYPE_MOVIE = 3;
    public static final int USAGE_VOICE_COMMUNICATION_SIGNALLING = 3;
    public static final int CONTENT_TYPE_SONIFICATION = 4;
    public static final int USAGE_ALARM = 4;
    public static final int USAGE_NOTIFICATION = 5;
    public static final int USAGE_NOTIFICATION_RINGTONE = 6;
    public static final int USAGE_NOTIFICATION_COMMUNICATION_REQUEST = 7;
    public static final int USAGE_NOTIFICATION_COMMUNICATION_INSTANT = 8;
    public static final int USAGE_NOTIFICATION_COMMUNICATION_DELAYED = 9;
    public static final int USAGE_NOTIFICATION_EVENT = 10;
    public static final int USAGE_ASSISTANCE_ACCESSIBILITY = 11;
    public static final int USAGE_ASSISTANCE_NAVIGATION_GUIDANCE = 12;
    public static final int USAGE_ASSISTANCE_SONIFICATION = 13;
    public static final int USAGE_GAME = 14;
    public static final int FLAG_HW_AV_SYNC = 0x10;
    public static final int USAGE_ASSISTANT = 16;
    public static final int FLAG_LOW_LATENCY = 0x100;

    private int usage;
    private int contentType;
    private int flags;
    private int allowedCapturePolicy = ALLOW_CAPTURE_BY_ALL;
    private int spatializationBehavior;
    private boolean contentSpatialized;
    private boolean hapticChannelsMuted = true;

    public static class Builder {

        private final AudioAttributes built = new AudioAttributes();

        public Builder() {}

        public Builder(AudioAttributes other) {
            Fields.copy(AudioAttributes.class, other, built);
        }

        public Builder setUsage(int usage) {
            built.usage = usage;
            return this;
        }

        public Builder setContentType(int contentType) {
            built.contentType = contentType;
            return this;
        }

        public Builder setAllowedCapturePolicy(int allowedCapturePolicy) {
            built.allowedCapturePolicy = allowedCapturePolicy;
            return this;
        }

        public Builder setSpatializationBehavior(int spatializationBehavior) {
            built.spatializationBehavior = spatializationBehavior;
            return this;
        }

        public Builder setIsContentSpatialized(boolean contentSpatialized) {
            built.contentSpatialized = contentSpatialized;
            return this;
        }

        public Builder setHapticChannelsMuted(boolean hapticChannelsMuted) {
            built.hapticChannelsMuted = hapticChannelsMuted;
            return this;
        }

        public Builder setFlags(int flags) {
            built.flags |= flags;
            return this;
        }

        public Builder setLegacyStreamType(int stream) {
            return switch (stream) {
                case AudioManager.STREAM_MUSIC -> setUsage(USAGE_MEDIA).setContentType(CONTENT_TYPE_MUSIC);
                case AudioManager.STREAM_VOICE_CALL -> setUsage(USAGE_VOICE_COMMUNICATION).setContentType(
                    CONTENT_TYPE_SPEECH
                );
                case AudioManager.STREAM_RING -> sonification(USAGE_NOTIFICATION_RINGTONE);
                case AudioManager.STREAM_ALARM -> sonification(USAGE_ALARM);
                case AudioManager.STREAM_NOTIFICATION -> sonification(USAGE_NOTIFICATION);
                case AudioManager.STREAM_SYSTEM -> sonification(USAGE_ASSISTANCE_SONIFICATION);
                case AudioManager.STREAM_DTMF -> sonification(USAGE_VOICE_COMMUNICATION_SIGNALLING);
                default -> this;
            };
        }

        private Builder sonification(int usage) {
            return setUsage(usage).setContentType(CONTENT_TYPE_SONIFICATION);
        }

        public AudioAttributes build() {
            return Fields.copy(AudioAttributes.class, built, new AudioAttributes());
        }
    }

    private AudioAttributes() {}

    public int getUsage() {
        return usage;
    }

    public int getContentType() {
        return contentType;
    }

    public int getFlags() {
        return flags;
    }

    public int getAllowedCapturePolicy() {
        return allowedCapturePolicy;
    }

    public int getSpatializationBehavior() {
        return spatializationBehavior;
    }

    public boolean isContentSpatialized() {
        return contentSpatialized;
    }

    public boolean areHapticChannelsMuted() {
        return hapticChannelsMuted;
    }

    public int getVolumeControlStream() {
        return switch (usage) {
            case USAGE_VOICE_COMMUNICATION, USAGE_VOICE_COMMUNICATION_SIGNALLING -> AudioManager.STREAM_VOICE_CALL;
            case USAGE_NOTIFICATION_RINGTONE -> AudioManager.STREAM_RING;
            case USAGE_ALARM -> AudioManager.STREAM_ALARM;
            case USAGE_NOTIFICATION, USAGE_NOTIFICATION_EVENT -> AudioManager.STREAM_NOTIFICATION;
            case USAGE_ASSISTANCE_SONIFICATION -> AudioManager.STREAM_SYSTEM;
            case USAGE_ASSISTANCE_ACCESSIBILITY -> AudioManager.STREAM_ACCESSIBILITY;
            default -> AudioManager.STREAM_MUSIC;
        };
    }

    @Override
    public boolean equals(Object other) {
        return Fields.equal(AudioAttributes.class, this, other);
    }

    @Override
    public int hashCode() {
        return Objects.hash(usage, contentType, flags);
    }

    private AudioAttributes(Parcel in) {
        Fields.read(AudioAttributes.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(AudioAttributes.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<AudioAttributes> CREATOR = new SimpleCreator<>(
        AudioAttributes::new,
        AudioAttributes[]::new
    );
}
