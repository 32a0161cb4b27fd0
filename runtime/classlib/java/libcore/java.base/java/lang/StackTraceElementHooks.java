package java.lang;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.StackTraceElement")
final class StackTraceElementHooks {

    @Shadow
    private String fileName;

    @Shadow
    private int lineNumber;

    /** Android shows a line even if it knows no file. */
    @Hook
    public String toString() {
        String text = toString();
        boolean lacksLine = Android.isOn() && fileName == null && lineNumber >= 0;
        return lacksLine ? text.substring(0, text.length() - 1) + ":" + lineNumber + ")" : text;
    }
}
