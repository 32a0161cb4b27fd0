package android.view.inputmethod;

import android.os.IBinder;
import android.os.ResultReceiver;
import java.util.List;
import java.util.Map;

/** No input method is installed. What takes a view is absent. */
public final class InputMethodManager {

    private InputMethodManager() {}

    public List<InputMethodInfo> getInputMethodList() {
        return List.of();
    }

    public List<InputMethodInfo> getEnabledInputMethodList() {
        return List.of();
    }

    public List<InputMethodSubtype> getEnabledInputMethodSubtypeList(InputMethodInfo method, boolean withImplicit) {
        return List.of();
    }

    public InputMethodSubtype getCurrentInputMethodSubtype() {
        return null;
    }

    public InputMethodSubtype getLastInputMethodSubtype() {
        return null;
    }

    public Map<InputMethodInfo, List<InputMethodSubtype>> getShortcutInputMethodsAndSubtypes() {
        return Map.of();
    }

    public boolean isActive() {
        return false;
    }

    public boolean isAcceptingText() {
        return false;
    }

    public boolean isFullscreenMode() {
        return false;
    }

    public boolean isInputMethodSuppressingSpellChecker() {
        return false;
    }

    public boolean hideSoftInputFromWindow(IBinder window, int flags) {
        return false;
    }

    public boolean hideSoftInputFromWindow(IBinder window, int flags, ResultReceiver receiver) {
        return false;
    }
}
