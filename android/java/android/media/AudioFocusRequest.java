package android.media;

import android.internal.app.Fields;
import android.os.Handler;

public final class AudioFocusRequest {

    private int focusGain;
    private AudioAttributes audioAttributes = new AudioAttributes.Builder()
        .setUsage(AudioAttributes.USAGE_MEDIA)
        .build();
    private boolean pausesWhenDucked;
    private boolean acceptsDelay;

    /** No other app takes the focus, so a listener is never called. */
    public static final class Builder {

        private final AudioFocusRequest built = new AudioFocusRequest();

        public Builder(int focusGain) {
            built.focusGain = focusGain;
        }

        public Builder(AudioFocusRequest other) {
            Fields.copy(AudioFocusRequest.class, other, built);
        }

        public Builder setFocusGain(int focusGain) {
            built.focusGain = focusGain;
            return this;
        }

        public Builder setAudioAttributes(AudioAttributes audioAttributes) {
            built.audioAttributes = audioAttributes;
            return this;
        }

        public Builder setWillPauseWhenDucked(boolean pausesWhenDucked) {
            built.pausesWhenDucked = pausesWhenDucked;
            return this;
        }

        public Builder setAcceptsDelayedFocusGain(boolean acceptsDelay) {
            built.acceptsDelay = acceptsDelay;
            return this;
        }

        public Builder setForceDucking(boolean forces) {
            return this;
        }

        public Builder setOnAudioFocusChangeListener(AudioManager.OnAudioFocusChangeListener listener) {
            return this;
        }

        public Builder setOnAudioFocusChangeListener(
            AudioManager.OnAudioFocusChangeListener listener,
            Handler handler
        ) {
            return this;
        }

        public AudioFocusRequest build() {
            return Fields.copy(AudioFocusRequest.class, built, new AudioFocusRequest());
        }
    }

    private AudioFocusRequest() {}

    public int getFocusGain() {
        return focusGain;
    }

    public AudioAttributes getAudioAttributes() {
        return audioAttributes;
    }

    public boolean willPauseWhenDucked() {
        return pausesWhenDucked;
    }

    public boolean acceptsDelayedFocusGain() {
        return acceptsDelay;
    }
}
