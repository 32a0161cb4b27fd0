package com.example.notes;

import android.app.AppComponentFactory;
import android.app.Application;
import android.content.Context;
import android.content.res.Configuration;
import android.os.Handler;
import java.util.ArrayList;
import java.util.List;

public class Notes extends Application {

    static final List<String> events = new ArrayList<>();
    static Notes app;
    static int key;

    public static class Factory extends AppComponentFactory {

        @Override
        public Application instantiateApplication(ClassLoader loader, String name) {
            events.add("factory");
            return new Notes();
        }
    }

    @Override
    protected void attachBaseContext(Context base) {
        super.attachBaseContext(base);
        events.add("attach");
    }

    @Override
    public void onCreate() {
        System.out.println("starting");
        app = this;
        key = 3;
        events.add("create");
        new Handler().post(() -> events.add("message"));
        if (Boolean.getBoolean("notes.fail")) throw new IllegalStateException("no licence");
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        events.add(getString(R.string.name));
    }
}
