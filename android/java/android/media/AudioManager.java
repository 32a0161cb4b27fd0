package android.media;

import android.content.ComponentName;
import android.os.Handler;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** It keeps volumes and modes. The device has a speaker alone, its keys make no sound, and no other app plays. */
public class AudioManager {

    public static final String PROPERTY_OUTPUT_FRAMES_PER_BUFFER = "android.media.property.OUTPUT_FRAMES_PER_BUFFER";
    public static final String PROPERTY_OUTPUT_SAMPLE_RATE = "android.media.property.OUTPUT_SAMPLE_RATE";
    public static final String PROPERTY_SUPPORT_AUDIO_SOURCE_UNPROCESSED =
        "android.media.property.SUPPORT_AUDIO_SOURCE_UNPROCESSED";
    public static final String PROPERTY_SUPPORT_MIC_NEAR_ULTRASOUND =
        "android.media.property.SUPPORT_MIC_NEAR_ULTRASOUND";
    public static final String PROPERTY_SUPPORT_SPEAKER_NEAR_ULTRASOUND =
        "android.media.property.SUPPORT_SPEAKER_NEAR_ULTRASOUND";
    public static final String RINGER_MODE_CHANGED_ACTION = "android.media.RINGER_MODE_CHANGED";
    public static final int ADJUST_MUTE = -100;
    public static final int AUDIOFOCUS_LOSS_TRANSIENT_CAN_DUCK = -3;
    public static final int AUDIOFOCUS_LOSS_TRANSIENT = -2;
    public static final int MODE_INVALID = -2;
    public static final int ADJUST_LOWER = -1;
    public static final int AUDIOFOCUS_LOSS = -1;
    public static final int MODE_CURRENT = -1;
    public static final int ADJUST_SAME = 0;
    public static final int AUDIOFOCUS_NONE = 0;
    public static final int AUDIOFOCUS_REQUEST_FAILED = 0;
    public static final int MODE_NORMAL = 0;
    public static final int RINGER_MODE_SILENT = 0;
    public static final int STREAM_VOICE_CALL = 0;
    public static final int ADJUST_RAISE = 1;
    public static final int AUDIOFOCUS_GAIN = 1;
    public static final int AUDIOFOCUS_REQUEST_GRANTED = 1;
    public static final int MODE_RINGTONE = 1;
    public static final int RINGER_MODE_VIBRATE = 1;
    public static final int STREAM_SYSTEM = 1;
    public static final int AUDIOFOCUS_GAIN_TRANSIENT = 2;
    public static final int AUDIOFOCUS_REQUEST_DELAYED = 2;
    public static final int MODE_IN_CALL = 2;
    public static final int RINGER_MODE_NORMAL = 2;
    public static final int STREAM_RING = 2;
    public static final int AUDIOFOCUS_GAIN_TRANSIENT_MAY_DUCK = 3;
    public static final int MODE_IN_COMMUNICATION = 3;
    public static final int STREAM_MUSIC = 3;
    public static final int AUDIOFOCUS_GAIN_TRANSIENT_EXCLUSIVE = 4;
    public static final int MODE_CALL_SCREENING = 4;
    public static final int STREAM_ALARM = 4;
    public static final int MODE_CALL_REDIRECT = 5;
    public static final int STREAM_NOTIFICATION = 5;
    public static final int MODE_COMMUNICATION_REDIRECT = 6;
    public static final int STREAM_DTMF = 8;
    public static final int STREAM_ACCESSIBILITY = 10;
    public static final int ADJUST_UNMUTE = 100;
    public static final int ADJUST_TOGGLE_MUTE = 101;
    public static final int USE_DEFAULT_STREAM_TYPE = 0x80000000;

    public interface OnAudioFocusChangeListener {
        void onAudioFocusChange(int change);
    }

    private static final int MAX_VOLUME = 15;
    private static final int FIRST_VOLUME = 10;
    private static final Map<Integer, Integer> volumes = new ConcurrentHashMap<>();
    private static final Set<Integer> muted = ConcurrentHashMap.newKeySet();
    private static final AtomicInteger sessions = new AtomicInteger();
    private static volatile int ringerMode = RINGER_MODE_NORMAL;
    private static volatile int mode = MODE_NORMAL;
    private static volatile boolean isSpeakerphoneOn;
    private static volatile boolean isMicrophoneMute;

    private AudioManager() {}

    public int getStreamMaxVolume(int stream) {
        return MAX_VOLUME;
    }

    public int getStreamMinVolume(int stream) {
        return 0;
    }

    public int getStreamVolume(int stream) {
        return isStreamMute(stream) ? 0 : volumes.getOrDefault(stream, FIRST_VOLUME);
    }

    public boolean isStreamMute(int stream) {
        return muted.contains(stream);
    }

    public void setStreamVolume(int stream, int volume, int flags) {
        volumes.put(stream, Math.max(0, Math.min(volume, MAX_VOLUME)));
        muted.remove(stream);
    }

    public void setStreamMute(int stream, boolean mutes) {
        if (mutes) muted.add(stream);
        else muted.remove(stream);
    }

    public void adjustStreamVolume(int stream, int direction, int flags) {
        switch (direction) {
            case ADJUST_RAISE, ADJUST_LOWER -> setStreamVolume(stream, getStreamVolume(stream) + direction, flags);
            case ADJUST_MUTE, ADJUST_UNMUTE -> setStreamMute(stream, direction == ADJUST_MUTE);
            case ADJUST_TOGGLE_MUTE -> setStreamMute(stream, !isStreamMute(stream));
            case ADJUST_SAME -> {
            }
            default -> throw new IllegalArgumentException("Bad direction " + direction);
        }
    }

    public void adjustVolume(int direction, int flags) {
        adjustStreamVolume(STREAM_MUSIC, direction, flags);
    }

    public void adjustSuggestedStreamVolume(int direction, int stream, int flags) {
        adjustStreamVolume(stream == USE_DEFAULT_STREAM_TYPE ? STREAM_MUSIC : stream, direction, flags);
    }

    public int getRingerMode() {
        return ringerMode;
    }

    public void setRingerMode(int chosen) {
        if (chosen >= RINGER_MODE_SILENT && chosen <= RINGER_MODE_NORMAL) ringerMode = chosen;
    }

    public int getMode() {
        return mode;
    }

    public void setMode(int chosen) {
        if (chosen >= MODE_NORMAL) mode = chosen;
    }

    public boolean isSpeakerphoneOn() {
        return isSpeakerphoneOn;
    }

    public void setSpeakerphoneOn(boolean isOn) {
        isSpeakerphoneOn = isOn;
    }

    public boolean isMicrophoneMute() {
        return isMicrophoneMute;
    }

    public void setMicrophoneMute(boolean mutes) {
        isMicrophoneMute = mutes;
    }

    public int generateAudioSessionId() {
        return sessions.incrementAndGet();
    }

    public int requestAudioFocus(OnAudioFocusChangeListener listener, int stream, int duration) {
        return AUDIOFOCUS_REQUEST_GRANTED;
    }

    public int requestAudioFocus(AudioFocusRequest request) {
        return AUDIOFOCUS_REQUEST_GRANTED;
    }

    public int abandonAudioFocus(OnAudioFocusChangeListener listener) {
        return AUDIOFOCUS_REQUEST_GRANTED;
    }

    public int abandonAudioFocusRequest(AudioFocusRequest request) {
        return AUDIOFOCUS_REQUEST_GRANTED;
    }

    public boolean isMusicActive() {
        return false;
    }

    public boolean isVolumeFixed() {
        return false;
    }

    public boolean isWiredHeadsetOn() {
        return false;
    }

    public boolean isBluetoothA2dpOn() {
        return false;
    }

    public boolean isBluetoothScoOn() {
        return false;
    }

    public boolean isBluetoothScoAvailableOffCall() {
        return false;
    }

    public boolean shouldVibrate(int type) {
        return false;
    }

    public String getProperty(String key) {
        return null;
    }

    public String getParameters(String keys) {
        return "";
    }

    public AudioDeviceInfo[] getDevices(int flags) {
        return new AudioDeviceInfo[0];
    }

    public void playSoundEffect(int effect) {}

    public void playSoundEffect(int effect, float volume) {}

    public void loadSoundEffects() {}

    public void unloadSoundEffects() {}

    public void registerAudioDeviceCallback(AudioDeviceCallback callback, Handler handler) {}

    public void unregisterAudioDeviceCallback(AudioDeviceCallback callback) {}

    public void registerMediaButtonEventReceiver(ComponentName receiver) {}

    public void unregisterMediaButtonEventReceiver(ComponentName receiver) {}
}
