package android.app;

import android.content.Intent;
import android.internal.app.MainLoop;
import android.internal.app.Permissions;

/** The device has no lock screen. */
public class KeyguardManager {

    public class KeyguardLock {

        private KeyguardLock() {}

        public void disableKeyguard() {
            Permissions.require("DISABLE_KEYGUARD");
        }

        public void reenableKeyguard() {
            Permissions.require("DISABLE_KEYGUARD");
        }
    }

    public interface OnKeyguardExitResult {
        void onKeyguardExitResult(boolean success);
    }

    public abstract static class KeyguardDismissCallback {

        public KeyguardDismissCallback() {}

        public void onDismissError() {}

        public void onDismissSucceeded() {}

        public void onDismissCancelled() {}
    }

    private KeyguardManager() {}

    public boolean isKeyguardLocked() {
        return false;
    }

    public boolean isKeyguardSecure() {
        return false;
    }

    public boolean isDeviceLocked() {
        return false;
    }

    public boolean isDeviceSecure() {
        return false;
    }

    public boolean inKeyguardRestrictedInputMode() {
        return false;
    }

    public Intent createConfirmDeviceCredentialIntent(CharSequence title, CharSequence description) {
        return null;
    }

    public KeyguardLock newKeyguardLock(String tag) {
        return new KeyguardLock();
    }

    public void exitKeyguardSecurely(OnKeyguardExitResult callback) {
        if (callback != null) callback.onKeyguardExitResult(true);
    }

    public void requestDismissKeyguard(Activity activity, KeyguardDismissCallback callback) {
        if (callback != null) MainLoop.HANDLER.post(callback::onDismissError);
    }
}
