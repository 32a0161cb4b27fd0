package android.internal.keystore;

import android.security.keystore.KeyProperties;
import android.security.keystore.StrongBoxUnavailableException;
import java.math.BigInteger;
import java.security.InvalidAlgorithmParameterException;
import java.security.ProviderException;
import java.security.spec.AlgorithmParameterSpec;
import java.time.Instant;
import java.util.Date;
import javax.security.auth.x500.X500Principal;

/** What an app asks of a key, through any of the three builders. The names are those of their methods. */
public final class KeySettings implements Cloneable {

    public String keystoreAlias;
    public int purposes;
    public int userAuthenticationType = KeyProperties.AUTH_BIOMETRIC_STRONG;
    public boolean strongBoxBacked;
    /** Null if the app has named none. */
    public String[] digests;
    public String[] blockModes = {};
    public String[] encryptionPaddings = {};
    public String[] signaturePaddings = {};
    public Date keyValidityStart;
    public Date keyValidityForOriginationEnd;
    public Date keyValidityForConsumptionEnd;
    public int maxUsageCount = KeyProperties.UNRESTRICTED_USAGE_COUNT;
    public int userAuthenticationValidityDurationSeconds;
    public boolean invalidatedByBiometricEnrollment = true;
    public boolean randomizedEncryptionRequired = true;
    public boolean unlockedDeviceRequired;
    public boolean userAuthenticationRequired;
    public boolean userAuthenticationValidWhileOnBody;
    public boolean userConfirmationRequired;
    public boolean userPresenceRequired;
    public AlgorithmParameterSpec algorithmParameterSpec;
    public String attestKeyAlias;
    public byte[] attestationChallenge;
    public Date certificateNotBefore = new Date(0);
    public Date certificateNotAfter = Date.from(Instant.parse("2048-01-01T00:00:00Z"));
    public BigInteger certificateSerialNumber = BigInteger.ONE;
    public X500Principal certificateSubject = new X500Principal("CN=fake");
    public int keySize = -1;
    public boolean devicePropertiesAttestationIncluded;

    @Override
    public KeySettings clone() {
        try {
            return (KeySettings) super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** A Date can be changed, so none is shared with the app. */
    public static Date copy(Date date) {
        return date == null ? null : new Date(date.getTime());
    }

    /** Returns the settings of a private key for which the app has given none. It may be used for anything. */
    public static KeySettings unrestricted() {
        KeySettings settings = new KeySettings();
        settings.purposes =
            KeyProperties.PURPOSE_ENCRYPT |
            KeyProperties.PURPOSE_DECRYPT |
            KeyProperties.PURPOSE_SIGN |
            KeyProperties.PURPOSE_VERIFY;
        settings.digests = new String[] { "NONE", "MD5", "SHA-1", "SHA-224", "SHA-256", "SHA-384", "SHA-512" };
        settings.encryptionPaddings = new String[] { "NoPadding", "PKCS1Padding", "OAEPPadding" };
        settings.signaturePaddings = new String[] { "PKCS1", "PSS" };
        settings.randomizedEncryptionRequired = false;
        return settings;
    }

    /** The device has no secure hardware. */
    void checkHardware() {
        if (strongBoxBacked) throw new StrongBoxUnavailableException("Failed to generate key");
        if (attestationChallenge != null) throw new ProviderException("dextab's key store cannot attest a key");
    }

    /** The device has no lock screen. */
    void checkUser() throws InvalidAlgorithmParameterException {
        if (userAuthenticationRequired || userPresenceRequired || userConfirmationRequired) {
            throw new InvalidAlgorithmParameterException(
                new IllegalStateException(
                    "Secure lock screen must be enabled to create keys requiring user authentication"
                )
            );
        }
    }
}
