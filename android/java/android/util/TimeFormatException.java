package android.util;

public class TimeFormatException extends RuntimeException {

    public TimeFormatException(String message) {
        super(message);
    }
}
