package android.content;

public class OperationApplicationException extends Exception {

    private int numSuccessfulYieldPoints;

    public OperationApplicationException() {}

    public OperationApplicationException(String message) {
        super(message);
    }

    public OperationApplicationException(String message, Throwable cause) {
        super(message, cause);
    }

    public OperationApplicationException(Throwable cause) {
        super(cause);
    }

    public OperationApplicationException(int yieldPoints) {
        numSuccessfulYieldPoints = yieldPoints;
    }

    public OperationApplicationException(String message, int yieldPoints) {
        super(message);
        numSuccessfulYieldPoints = yieldPoints;
    }

    public int getNumSuccessfulYieldPoints() {
        return numSuccessfulYieldPoints;
    }
}
