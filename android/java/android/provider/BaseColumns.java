package android.provider;

public interface BaseColumns {
    String _COUNT = "_count";
    String _ID = "_id";
}
