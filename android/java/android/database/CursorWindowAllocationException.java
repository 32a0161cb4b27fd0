package android.database;

public class CursorWindowAllocationException extends RuntimeException {

    public CursorWindowAllocationException(String message) {
        super(message);
    }
}
