import android.app.ActivityThread;
import android.content.SharedPreferences;

public class Visits {

    static int visit() {
        SharedPreferences preferences = ActivityThread.currentApplication().getSharedPreferences("visits", 0);
        int visits = preferences.getInt("visits", 0) + 1;
        preferences.edit().putInt("visits", visits).apply();
        return visits;
    }
}
