package java.lang.reflect;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.Openings;
import jdk.internal.reflect.GuardedField;

/**
 * Lets setAccessible succeed on the library's members, since Android has no modules.
 *
 * <p>Such a member becomes guarded. It never gets the JDK's flag, which method handles trust as well. So each use of it
 * is still checked, and passes only if {@link Openings} allows it.
 */
@Patch("java.lang.reflect.AccessibleObject")
final class AccessibleObjectHooks {

    /** It is never cleared, so no other thread can come between the check and the setting of the JDK's flag. */
    private boolean isGuarded;
    /** Stands for the JDK's flag in a guarded member. */
    private boolean isOpened;

    @Hook
    boolean checkCanSetAccessible(Class<?> caller, Class<?> owner, boolean throwsIfDenied) {
        boolean isLibrarys =
            Android.isOn() && owner.getClassLoader() == null && !Android.isInternal(owner.getPackageName());
        if (!isLibrarys) return checkCanSetAccessible(caller, owner, throwsIfDenied);
        if (!checkCanSetAccessible(caller, owner, false)) {
            if ((Object) this instanceof Field field) ((FieldHooks) (Object) field).guard = new GuardedField(field);
            isGuarded = true;
        }
        return true;
    }

    @Hook
    boolean setAccessible0(boolean flag) {
        if (!isGuarded) return setAccessible0(flag);
        isOpened = flag;
        return flag;
    }

    /** A field always passes here, because its guard judges each value. */
    @Hook
    boolean slowVerifyAccess(Class<?> caller, Class<?> owner, Class<?> target, int modifiers) {
        if (isOpened && (!((Object) this instanceof Executable code) || Openings.mayCall(code))) return true;
        return slowVerifyAccess(caller, owner, target, modifiers);
    }
}
