package android.security.keystore;

import android.internal.keystore.KeySettings;
import java.security.KeyStore;
import java.util.Date;

/** Says what a key that is put in AndroidKeyStore may be used for. */
public final class KeyProtection implements KeyStore.ProtectionParameter {

    private final KeySettings settings;

    private KeyProtection(KeySettings settings) {
        this.settings = settings;
    }

    /** It is no part of the API. The key store reads the settings through it. */
    public KeySettings settings() {
        return settings;
    }

    public int getPurposes() {
        return settings.purposes;
    }

    public int getUserAuthenticationType() {
        return settings.userAuthenticationType;
    }

    public String[] getBlockModes() {
        return settings.blockModes.clone();
    }

    public String[] getEncryptionPaddings() {
        return settings.encryptionPaddings.clone();
    }

    public String[] getSignaturePaddings() {
        return settings.signaturePaddings.clone();
    }

    public Date getKeyValidityStart() {
        return KeySettings.copy(settings.keyValidityStart);
    }

    public Date getKeyValidityForOriginationEnd() {
        return KeySettings.copy(settings.keyValidityForOriginationEnd);
    }

    public Date getKeyValidityForConsumptionEnd() {
        return KeySettings.copy(settings.keyValidityForConsumptionEnd);
    }

    public int getMaxUsageCount() {
        return settings.maxUsageCount;
    }

    public int getUserAuthenticationValidityDurationSeconds() {
        return settings.userAuthenticationValidityDurationSeconds;
    }

    public boolean isInvalidatedByBiometricEnrollment() {
        return settings.invalidatedByBiometricEnrollment;
    }

    public boolean isRandomizedEncryptionRequired() {
        return settings.randomizedEncryptionRequired;
    }

    public boolean isUnlockedDeviceRequired() {
        return settings.unlockedDeviceRequired;
    }

    public boolean isUserAuthenticationRequired() {
        return settings.userAuthenticationRequired;
    }

    public boolean isUserAuthenticationValidWhileOnBody() {
        return settings.userAuthenticationValidWhileOnBody;
    }

    public boolean isUserConfirmationRequired() {
        return settings.userConfirmationRequired;
    }

    public boolean isUserPresenceRequired() {
        return settings.userPresenceRequired;
    }

    public boolean isDigestsSpecified() {
        return settings.digests != null;
    }

    public String[] getDigests() {
        if (settings.digests == null) throw new IllegalStateException("Digests not specified");
        return settings.digests.clone();
    }

    public static final class Builder {

        private final KeySettings settings = new KeySettings();

        public Builder(int purposes) {
            settings.purposes = purposes;
        }

        public Builder setBlockModes(String... value) {
            settings.blockModes = value == null ? new String[0] : value.clone();
            return this;
        }

        public Builder setEncryptionPaddings(String... value) {
            settings.encryptionPaddings = value == null ? new String[0] : value.clone();
            return this;
        }

        public Builder setSignaturePaddings(String... value) {
            settings.signaturePaddings = value == null ? new String[0] : value.clone();
            return this;
        }

        public Builder setKeyValidityStart(Date value) {
            settings.keyValidityStart = KeySettings.copy(value);
            return this;
        }

        public Builder setKeyValidityForOriginationEnd(Date value) {
            settings.keyValidityForOriginationEnd = KeySettings.copy(value);
            return this;
        }

        public Builder setKeyValidityForConsumptionEnd(Date value) {
            settings.keyValidityForConsumptionEnd = KeySettings.copy(value);
            return this;
        }

        public Builder setMaxUsageCount(int value) {
            settings.maxUsageCount = value;
            return this;
        }

        public Builder setUserAuthenticationValidityDurationSeconds(int value) {
            if (value < -1) throw new IllegalArgumentException("A duration must be -1 or more, not " + value);
            settings.userAuthenticationValidityDurationSeconds = value;
            return this;
        }

        public Builder setInvalidatedByBiometricEnrollment(boolean value) {
            settings.invalidatedByBiometricEnrollment = value;
            return this;
        }

        public Builder setRandomizedEncryptionRequired(boolean value) {
            settings.randomizedEncryptionRequired = value;
            return this;
        }

        public Builder setUnlockedDeviceRequired(boolean value) {
            settings.unlockedDeviceRequired = value;
            return this;
        }

        public Builder setUserAuthenticationRequired(boolean value) {
            settings.userAuthenticationRequired = value;
            return this;
        }

        public Builder setUserAuthenticationValidWhileOnBody(boolean value) {
            settings.userAuthenticationValidWhileOnBody = value;
            return this;
        }

        public Builder setUserConfirmationRequired(boolean value) {
            settings.userConfirmationRequired = value;
            return this;
        }

        public Builder setUserPresenceRequired(boolean value) {
            settings.userPresenceRequired = value;
            return this;
        }

        public Builder setDigests(String... value) {
            settings.digests = value == null ? new String[0] : value.clone();
            return this;
        }

        public Builder setIsStrongBoxBacked(boolean value) {
            settings.strongBoxBacked = value;
            return this;
        }

        public Builder setKeyValidityEnd(Date end) {
            return setKeyValidityForOriginationEnd(end).setKeyValidityForConsumptionEnd(end);
        }

        public Builder setUserAuthenticationParameters(int seconds, int type) {
            settings.userAuthenticationType = type;
            return setUserAuthenticationValidityDurationSeconds(seconds);
        }

        public KeyProtection build() {
            return new KeyProtection(settings.clone());
        }
    }
}
