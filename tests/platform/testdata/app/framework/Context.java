package android.content;

public class Context {

    public static native float density();

    public native String getPackageName();

    public native SharedPreferences getSharedPreferences(String name, int mode);
}
