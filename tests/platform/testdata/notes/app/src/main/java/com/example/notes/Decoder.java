package com.example.notes;

import android.util.DisplayMetrics;
import java.util.Objects;

class Decoder {

    private static int[] table;

    static int alone(int n) {
        if (table == null) table = new int[] { 1, 2 };
        return n + table[1];
    }

    static int keyed(int n) {
        return n + Notes.key;
    }

    static String shape() {
        DisplayMetrics screen = Notes.app.getResources().getDisplayMetrics();
        return Notes.app.getString(R.string.shape) + " " + screen.widthPixels + " " + screen.densityDpi;
    }

    static int firstEvent() {
        return Objects.requireNonNull(Notes.events.isEmpty() ? null : Notes.events.get(0)).length();
    }
}
