package java.lang;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.libcore.Messages;

@Patch("java.lang.StringIndexOutOfBoundsException")
@SuppressWarnings("serial")
final class StringIndexHooks extends IndexOutOfBoundsException {

    @Replace
    StringIndexHooks(String message) {
        super(Android.isOn() && message != null ? Messages.ofStringIndex(message) : message);
    }
}
