package java.lang.invoke;

import static java.lang.invoke.MethodHandleNatives.Constants.*;

import java.lang.reflect.Constructor;
import java.lang.reflect.ConstructorPatch;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.MethodPatch;
import java.lang.reflect.Modifier;
import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** Resolves MemberNames to the runtime's records. Lookup checks access afterwards. */
@Patch("java.lang.invoke.MethodHandleNatives")
final class MethodHandleNativesPatch {

    @Replace
    static void init(MemberName self, Object reflected) {
        if (reflected instanceof Field field) {
            setField(
                self,
                findField(field.getDeclaringClass(), field.getName(), field.getType().descriptorString()),
                false
            );
        } else if (reflected instanceof Constructor<?>) {
            setMethod(self, ((ConstructorPatch) reflected).slot, null, true);
        } else if (!isPolymorphic(((MethodPatch) reflected).slot)) {
            setMethod(self, ((MethodPatch) reflected).slot, ((Method) reflected).getDeclaringClass(), false);
        }
    }

    @Replace
    static void expand(MemberName self) {
        MemberNamePatch member = MemberNamePatch.of(self);
        if (self.isField()) {
            member.clazz = fieldOwner(member.record);
            member.name = Members.fieldName(member.record);
            member.type = Members.fieldType(member.record);
        } else {
            member.clazz = Members.methodOwner(member.record);
            member.name = Members.methodName(member.record);
            member.type = Members.methodDescriptor(member.record);
        }
    }

    @Replace
    static MemberName resolve(MemberName self, Class<?> caller, int lookupMode, boolean speculative) {
        try {
            if (self.isField()) {
                resolveField(self);
            } else {
                resolveMethod(self, speculative);
            }
            return MemberNamePatch.of(self).record == 0 ? null : self;
        } catch (LinkageError e) {
            if (speculative) {
                return null;
            }
            throw e;
        }
    }

    private static void resolveField(MemberName self) {
        int field = findField(self.getDeclaringClass(), self.getName(), self.getFieldType().descriptorString());
        if (field == 0) {
            throw new NoSuchFieldError(self.getName());
        }
        setField(self, field, self.isSetter());
    }

    private static void resolveMethod(MemberName self, boolean speculative) {
        Class<?> named = self.getDeclaringClass();
        String descriptor = self.getMethodDescriptor();
        int kind = self.getReferenceKind();
        int method = named.isPrimitive() ? 0 : findMethod(named, self.getName(), descriptor);
        if (method == 0) {
            if (speculative) {
                return;
            }
            throw new NoSuchMethodError("'" + named.getName() + "." + self.getName() + descriptor + "'");
        }
        boolean basic = named == MethodHandle.class && self.getName().equals("invokeBasic");
        if (basic) {
            // Its stub is static, and takes the handle first, which is just how linkToSpecial passes a receiver.
            fill(self, method, named, Modifier.FINAL | Modifier.NATIVE | MN_IS_METHOD, REF_invokeSpecial);
            return;
        }
        if (Modifier.isStatic(Members.methodFlags(method)) != (kind == REF_invokeStatic)) {
            throw new IncompatibleClassChangeError(
                "Expected " + (kind == REF_invokeStatic ? "static" : "instance") + " method '" + self + "'"
            );
        }
        if (kind == REF_invokeInterface ? !named.isInterface() : kind == REF_invokeVirtual && named.isInterface()) {
            throw new IncompatibleClassChangeError(
                "Found " + named + ", but " + (named.isInterface() ? "class" : "interface") + " was expected"
            );
        }
        if (kind == REF_invokeSpecial && Modifier.isAbstract(Members.methodFlags(method))) {
            throw new AbstractMethodError("'" + self + "'");
        }
        setMethod(self, method, named, kind == REF_invokeSpecial || kind == REF_newInvokeSpecial);
    }

    private static void setField(MemberName self, int field, boolean setter) {
        Class<?> owner = fieldOwner(field);
        int flags = Members.fieldFlags(field) | MN_IS_FIELD;
        boolean isStatic = Modifier.isStatic(flags);
        if (Modifier.isFinal(flags) && (isStatic || owner.isHidden() || owner.isRecord())) {
            flags |= MN_TRUSTED_FINAL;
        }
        fill(
            self,
            field,
            owner,
            flags,
            (isStatic ? REF_getStatic : REF_getField) + (setter ? REF_putField - REF_getField : 0)
        );
    }

    private static void setMethod(MemberName self, int method, Class<?> named, boolean special) {
        Class<?> owner = Members.methodOwner(method);
        int flags = Members.methodFlags(method);
        int kind;
        if (Modifier.isStatic(flags)) {
            kind = REF_invokeStatic;
        } else if (special || Modifier.isPrivate(flags) || Modifier.isFinal(flags | owner.getModifiers())) {
            kind = REF_invokeSpecial;
        } else if (owner.isInterface() && named.isInterface()) {
            kind = REF_invokeInterface;
        } else {
            kind = REF_invokeVirtual;
            owner = owner.isInterface() ? named : owner;
        }
        flags |= Members.methodName(method).equals("<init>") ? MN_IS_CONSTRUCTOR : MN_IS_METHOD;
        fill(self, method, owner, Members.isCallerSensitive(method) ? flags | MN_CALLER_SENSITIVE : flags, kind);
    }

    private static void fill(MemberName self, int record, Class<?> owner, int flags, int kind) {
        MemberNamePatch member = MemberNamePatch.of(self);
        member.record = record;
        member.clazz = owner;
        member.flags = flags | (kind << MN_REFERENCE_KIND_SHIFT);
    }

    @Replace
    static long objectFieldOffset(MemberName self) {
        return fieldOffset(MemberNamePatch.of(self).record);
    }

    @Replace
    static long staticFieldOffset(MemberName self) {
        return objectFieldOffset(self);
    }

    @Replace
    static Object staticFieldBase(MemberName self) {
        return self.getDeclaringClass();
    }

    @Replace
    static void setCallSiteTargetNormal(CallSite site, MethodHandle target) {
        ((CallSitePatch) (Object) site).target = target;
    }

    @Replace
    static void setCallSiteTargetVolatile(CallSite site, MethodHandle target) {
        setCallSiteTargetNormal(site, target);
    }

    /** Looks as resolution does. For invokeBasic and the linkTo methods, it returns a stub with this descriptor. */
    private static native int findMethod(Class<?> c, String name, String descriptor);

    private static native int findField(Class<?> c, String name, String descriptor);

    private static native Class<?> fieldOwner(int field);

    private static native int fieldOffset(int field);

    private static native boolean isPolymorphic(int method);
}
