package android.internal.keystore;

import android.security.keystore.KeyExpiredException;
import android.security.keystore.KeyNotYetValidException;
import android.security.keystore.KeyPermanentlyInvalidatedException;
import android.security.keystore.KeyProperties;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.cert.Certificate;
import java.security.interfaces.ECKey;
import java.security.interfaces.RSAKey;
import java.util.Arrays;
import java.util.Date;
import java.util.List;

/** A key with what it may be used for, or a certificate alone. */
final class KeyEntry {

    final KeySettings settings;
    /** Null for a certificate alone. */
    final Key key;
    final List<Certificate> chain;
    final int origin;
    Date created = new Date();

    KeyEntry(KeySettings settings, Key key, List<Certificate> chain, int origin) {
        this.settings = settings;
        this.key = key;
        this.chain = chain;
        this.origin = origin;
    }

    /** Checks that the key is still in the store and may be used now for a purpose, and counts that use. */
    void beginUse(int purpose) throws InvalidKeyException {
        KeyEntry stored = KeyFiles.read(settings.keystoreAlias);
        if (stored == null || !key.equals(stored.key)) throw new KeyPermanentlyInvalidatedException();
        if ((settings.purposes & purpose) == 0) throw refusal("purpose");
        Date now = new Date();
        Date end =
            purpose == KeyProperties.PURPOSE_DECRYPT
                ? settings.keyValidityForConsumptionEnd
                : settings.keyValidityForOriginationEnd;
        if (
            settings.keyValidityStart != null && now.before(settings.keyValidityStart)
        ) throw new KeyNotYetValidException("Key not yet valid");
        if (end != null && now.after(end)) throw new KeyExpiredException("Key expired");
        if (stored.settings.maxUsageCount == KeyProperties.UNRESTRICTED_USAGE_COUNT) return;
        stored.settings.maxUsageCount--;
        if (stored.settings.maxUsageCount > 0) KeyFiles.write(stored);
        else KeyFiles.delete(settings.keystoreAlias);
    }

    static void require(String wanted, String[] allowed, String what) throws InvalidKeyException {
        if (allowed == null || Arrays.stream(allowed).noneMatch(wanted::equalsIgnoreCase)) throw refusal(what);
    }

    private static InvalidKeyException refusal(String what) {
        return new InvalidKeyException("Keystore operation failed: Incompatible " + what);
    }

    int bits() {
        if (key instanceof RSAKey rsa) return rsa.getModulus().bitLength();
        return key instanceof ECKey ec
            ? ec.getParams().getCurve().getField().getFieldSize()
            : key.getEncoded().length * Byte.SIZE;
    }
}
