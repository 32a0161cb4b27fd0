package android.accounts;

import android.content.Context;
import android.os.Handler;

/** The device has no accounts. Adding one is absent. */
public class AccountManager {

    private AccountManager() {}

    public static AccountManager get(Context context) {
        return context.getSystemService(AccountManager.class);
    }

    public Account[] getAccounts() {
        return new Account[0];
    }

    public Account[] getAccountsByType(String type) {
        return new Account[0];
    }

    public Account[] getAccountsByTypeForPackage(String type, String packageName) {
        return new Account[0];
    }

    public AuthenticatorDescription[] getAuthenticatorTypes() {
        return new AuthenticatorDescription[0];
    }

    public String getPassword(Account account) {
        return null;
    }

    public String getUserData(Account account, String key) {
        return null;
    }

    public String peekAuthToken(Account account, String type) {
        return null;
    }

    public void addOnAccountsUpdatedListener(OnAccountsUpdateListener listener, Handler handler, boolean updatesNow) {}

    public void removeOnAccountsUpdatedListener(OnAccountsUpdateListener listener) {}
}
