package android.util;

import java.util.Objects;

/** Warnings of leaks are off, as they are on a device unless StrictMode watches for them. */
public final class CloseGuard {

    public CloseGuard() {}

    public void open(String closeMethodName) {
        Objects.requireNonNull(closeMethodName, "closer == null");
    }

    public void close() {}

    public void warnIfOpen() {}
}
