package java.lang;

/** Thrown by a pattern switch that nothing matches. Class files from Java 21 on name it. */
public final class MatchException extends RuntimeException {

    private static final long serialVersionUID = 0L;

    public MatchException(String message, Throwable cause) {
        super(message, cause);
    }
}
