package com.example.sample;

import android.app.Activity;
import android.webkit.WebView;

public class Main extends Activity {

    static native int key();

    static void load() {
        System.loadLibrary("absent");
    }

    String owner() {
        return getApplication().getClass().getSimpleName();
    }

    void browse(WebView view) {
        view.loadUrl("https://example.com/");
    }
}
