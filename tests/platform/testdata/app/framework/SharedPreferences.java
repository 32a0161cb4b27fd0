package android.content;

public interface SharedPreferences {
    int getInt(String key, int fallback);
}
