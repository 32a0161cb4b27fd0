package android.system;

import java.io.IOException;
import java.net.SocketException;
import java.util.Objects;

/** A failed call of {@link Os}. */
public final class ErrnoException extends Exception {

    public final int errno;
    private final String function;

    public ErrnoException(String function, int errno) {
        this(function, errno, null);
    }

    public ErrnoException(String function, int errno, Throwable cause) {
        super(cause);
        this.function = function;
        this.errno = errno;
    }

    @Override
    public String getMessage() {
        String name = Objects.requireNonNullElse(OsConstants.errnoName(errno), "errno " + errno);
        return function + " failed: " + name + " (" + Os.strerror(errno) + ")";
    }

    public IOException rethrowAsIOException() throws IOException {
        throw new IOException(getMessage(), this);
    }

    public SocketException rethrowAsSocketException() throws SocketException {
        throw (SocketException) new SocketException(getMessage()).initCause(this);
    }
}
