package android.os;

public class TransactionTooLargeException extends RemoteException {

    public TransactionTooLargeException() {}

    public TransactionTooLargeException(String message) {
        super(message);
    }
}
