package android.os;

import java.util.ArrayList;
import java.util.List;

/** The device has one user, who has unlocked it and has no restrictions. */
public class UserManager {

    private UserManager() {}

    private static boolean isOurs(UserHandle user) {
        return Process.myUserHandle().equals(user);
    }

    public static boolean supportsMultipleUsers() {
        return false;
    }

    public static boolean isHeadlessSystemUserMode() {
        return false;
    }

    public boolean isSystemUser() {
        return true;
    }

    public boolean isUserUnlocked() {
        return true;
    }

    public boolean isUserForeground() {
        return true;
    }

    public boolean isUserUnlocked(UserHandle user) {
        return isOurs(user);
    }

    public boolean isUserRunning(UserHandle user) {
        return isOurs(user);
    }

    public boolean isUserRunningOrStopping(UserHandle user) {
        return isOurs(user);
    }

    public boolean isDemoUser() {
        return false;
    }

    public boolean isManagedProfile() {
        return false;
    }

    public boolean isProfile() {
        return false;
    }

    public boolean isUserAGoat() {
        return false;
    }

    public boolean isQuietModeEnabled(UserHandle user) {
        return false;
    }

    public boolean hasUserRestriction(String key) {
        return false;
    }

    public int getUserCount() {
        return 1;
    }

    public String getUserName() {
        return "Owner";
    }

    public long getUserCreationTime(UserHandle user) {
        return 0;
    }

    public long getSerialNumberForUser(UserHandle user) {
        return isOurs(user) ? 0 : -1;
    }

    public UserHandle getUserForSerialNumber(long serial) {
        return serial == 0 ? Process.myUserHandle() : null;
    }

    public List<UserHandle> getUserProfiles() {
        return new ArrayList<>(List.of(Process.myUserHandle()));
    }

    public Bundle getUserRestrictions() {
        return new Bundle();
    }

    public Bundle getUserRestrictions(UserHandle user) {
        return new Bundle();
    }

    public Bundle getApplicationRestrictions(String packageName) {
        return new Bundle();
    }
}
