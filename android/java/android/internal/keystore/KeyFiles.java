package android.internal.keystore;

import android.internal.app.AppPackage;
import android.internal.storage.DataFolders;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.ProviderException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.UUID;
import javax.crypto.spec.SecretKeySpec;

/**
 * Keeps each entry in a file of properties among the app's data, so that keys last exactly as long as the data does.
 * The file is named by a hash of the alias. This is a stored format, and docs/libcore.md describes it.
 */
final class KeyFiles {

    private static final String VERSION = "1";
    private static final String SUFFIX = ".key";

    private KeyFiles() {}

    private static File folder() {
        return new File(DataFolders.deviceProtected(AppPackage.name()), ".keystore");
    }

    private static File fileOf(String alias) {
        return new File(folder(), UUID.nameUUIDFromBytes(alias.getBytes(StandardCharsets.UTF_8)) + SUFFIX);
    }

    static synchronized List<String> aliases() {
        File[] files = folder().listFiles((parent, name) -> name.endsWith(SUFFIX));
        return files == null
            ? List.of()
            : Arrays.stream(files)
                  .map(file -> read(file).settings.keystoreAlias)
                  .sorted()
                  .toList();
    }

    static synchronized void delete(String alias) {
        try {
            Files.deleteIfExists(fileOf(alias).toPath());
        } catch (IOException e) {
            throw new ProviderException("cannot delete the key " + alias, e);
        }
    }

    /** Returns null if there is no such entry. */
    static synchronized KeyEntry read(String alias) {
        File file = fileOf(Objects.requireNonNull(alias, "alias == null"));
        return file.exists() ? read(file) : null;
    }

    private static KeyEntry read(File file) {
        Properties stored = new Properties();
        try (InputStream in = new FileInputStream(file)) {
            stored.load(in);
            String version = stored.getProperty("version");
            if (!VERSION.equals(version)) throw new IOException(
                "it has version " + version + ", and this dextab reads " + VERSION
            );
            return decode(stored);
        } catch (IOException | GeneralSecurityException | RuntimeException e) {
            throw new ProviderException("cannot read the key in " + file + ": " + e.getMessage(), e);
        }
    }

    private static KeyEntry decode(Properties stored) throws GeneralSecurityException {
        KeySettings settings = new KeySettings();
        settings.keystoreAlias = stored.getProperty("alias");
        settings.purposes = Integer.parseInt(stored.getProperty("purposes"));
        settings.maxUsageCount = Integer.parseInt(stored.getProperty("usesLeft"));
        settings.randomizedEncryptionRequired = Boolean.parseBoolean(stored.getProperty("randomized"));
        settings.blockModes = words(stored, "blockModes");
        settings.digests = words(stored, "digests");
        settings.encryptionPaddings = words(stored, "encryptionPaddings");
        settings.signaturePaddings = words(stored, "signaturePaddings");
        settings.keyValidityStart = date(stored, "validFrom");
        settings.keyValidityForOriginationEnd = date(stored, "originatesUntil");
        settings.keyValidityForConsumptionEnd = date(stored, "consumesUntil");
        List<Certificate> chain = new ArrayList<>();
        for (String certificate : words(stored, "chain")) {
            chain.add(
                CertificateFactory.getInstance("X.509").generateCertificate(
                    new ByteArrayInputStream(Base64.getDecoder().decode(certificate))
                )
            );
        }
        KeyEntry entry = new KeyEntry(
            settings,
            decodeKey(stored),
            chain,
            Integer.parseInt(stored.getProperty("origin"))
        );
        entry.created = date(stored, "created");
        return entry;
    }

    private static Key decodeKey(Properties stored) throws GeneralSecurityException {
        String algorithm = stored.getProperty("algorithm");
        if (algorithm == null) return null;
        byte[] bytes = Base64.getDecoder().decode(stored.getProperty("key"));
        if (!algorithm.equals("RSA") && !algorithm.equals("EC")) return new SecretKeySpec(bytes, algorithm);
        return KeyFactory.getInstance(algorithm).generatePrivate(new PKCS8EncodedKeySpec(bytes));
    }

    private static String[] words(Properties stored, String name) {
        String text = stored.getProperty(name, "");
        return text.isEmpty() ? new String[0] : text.split(" ");
    }

    private static Date date(Properties stored, String name) {
        return stored.containsKey(name) ? new Date(Long.parseLong(stored.getProperty(name))) : null;
    }

    /** The file is replaced in one step, so a run that is killed leaves the old entry or the new. */
    static synchronized void write(KeyEntry entry) {
        File file = fileOf(entry.settings.keystoreAlias);
        File draft = new File(file + ".new");
        folder().mkdirs();
        try {
            try (FileOutputStream out = new FileOutputStream(draft)) {
                encode(entry).store(out, null);
                out.getFD().sync();
            }
            Files.move(draft.toPath(), file.toPath(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | GeneralSecurityException e) {
            throw new ProviderException("cannot keep the key " + entry.settings.keystoreAlias, e);
        }
    }

    private static Properties encode(KeyEntry entry) throws GeneralSecurityException {
        KeySettings settings = entry.settings;
        Properties stored = new Properties();
        put(stored, "version", VERSION);
        put(stored, "alias", settings.keystoreAlias);
        put(stored, "created", entry.created);
        put(stored, "origin", entry.origin);
        put(stored, "purposes", settings.purposes);
        put(stored, "usesLeft", settings.maxUsageCount);
        put(stored, "randomized", settings.randomizedEncryptionRequired);
        put(stored, "blockModes", settings.blockModes);
        put(stored, "digests", settings.digests);
        put(stored, "encryptionPaddings", settings.encryptionPaddings);
        put(stored, "signaturePaddings", settings.signaturePaddings);
        put(stored, "validFrom", settings.keyValidityStart);
        put(stored, "originatesUntil", settings.keyValidityForOriginationEnd);
        put(stored, "consumesUntil", settings.keyValidityForConsumptionEnd);
        StringJoiner chain = new StringJoiner(" ");
        for (Certificate certificate : entry.chain)
            chain.add(Base64.getEncoder().encodeToString(certificate.getEncoded()));
        put(stored, "chain", chain);
        if (entry.key != null) {
            put(stored, "algorithm", entry.key.getAlgorithm());
            put(stored, "key", Base64.getEncoder().encodeToString(entry.key.getEncoded()));
        }
        return stored;
    }

    private static void put(Properties stored, String name, Object value) {
        if (value instanceof String[] words) value = String.join(" ", words);
        if (value instanceof Date date) value = date.getTime();
        if (value != null) stored.setProperty(name, value.toString());
    }
}
