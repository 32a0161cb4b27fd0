package com.example.sample;

import android.app.Application;
import android.content.Context;

public class App extends Application {

    static String started = "no";

    @Override
    public void onCreate() {
        started = "yes";
    }

    static String greet(String greeting, Context context, int times) {
        return greeting.repeat(times) + context.getString(R.string.name) + (context instanceof App);
    }

    static class Helper {

        private final Context context;

        Helper(Context context) {
            this.context = context;
        }

        String name() {
            return context.getPackageName();
        }
    }
}
