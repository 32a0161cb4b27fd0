# Classes whose supertypes are at fault, and arrays of them.

.class public LCases;
.super Ljava/lang/Object;

.method public static extendsInterface()V # throws IncompatibleClassChangeError
    .registers 1
    const-class v0, LExtendsInterface;
    return-void
.end method

.method public static implementsClass()V # throws IncompatibleClassChangeError
    .registers 1
    const-class v0, LImplementsClass;
    return-void
.end method

.method public static extendsHidden()V # throws IllegalAccessError
    .registers 1
    const-class v0, LExtendsHidden;
    return-void
.end method

.method public static implementsItself()V # throws ClassCircularityError
    .registers 1
    const-class v0, LOwn;
    return-void
.end method

.method public static interfaceExtendsInterface()V # throws ClassFormatError
    .registers 1
    const-class v0, LBadInterface;
    return-void
.end method

.method public static noSuperclass()V # throws LinkageError; as a class file, throws ClassFormatError
    .registers 1
    const-class v0, LRootless;
    return-void
.end method

# ART loads the superclass first, and HotSpot the interfaces.
.method public static twoFaults()V # throws IllegalAccessError; as a class file, throws NoClassDefFoundError
    .registers 1
    const-class v0, LTwoFaults;
    return-void
.end method

.method public static subclassOfUnlinkable()V # throws VerifyError; as a class file, throws IncompatibleClassChangeError
    .registers 1
    const-class v0, LGrandchild;
    return-void
.end method

.method public static forNameOfOrphan()V # throws ClassNotFoundException: Orphan; as a class file, throws NoClassDefFoundError: Absent
    .registers 1
    const-string v0, "Orphan"
    invoke-static {v0}, Ljava/lang/Class;->forName(Ljava/lang/String;)Ljava/lang/Class;
    return-void
.end method

.method public static subclassOfIllTyped()V # throws VerifyError
    .registers 1
    new-instance v0, LHeirOfIllTyped;
    return-void
.end method

.method public static illTypedInterface()V # ok; as a class file, throws VerifyError
    .registers 1
    new-instance v0, LImplementsIllTyped;
    return-void
.end method

.method public static illTypedInterfaceWithDefault()V # throws VerifyError
    .registers 1
    new-instance v0, LImplementsDefault;
    return-void
.end method

.method public static arrayOfOrphans()Ljava/lang/Object; # returns class [LOrphan;; as a class file, throws NoClassDefFoundError
    .registers 2
    const/4 v0, 1
    new-array v1, v0, [LOrphan;
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    return-object v0
.end method

.method public static elementOfOrphans()V # throws NullPointerException; as a class file, throws NoClassDefFoundError
    .registers 2
    const/4 v0, 1
    new-array v1, v0, [LOrphan;
    const/4 v0, 0
    aget-object v0, v1, v0
    invoke-virtual {v0}, Ljava/lang/String;->length()I
    return-void
.end method

.method public static storeAmongOrphans()V # throws ArrayStoreException; as a class file, throws NoClassDefFoundError
    .registers 3
    const/4 v0, 1
    new-array v1, v0, [LOrphan;
    const/4 v0, 0
    const-string v2, ""
    aput-object v2, v1, v0
    return-void
.end method

.method public static orphansAsStrings()[Ljava/lang/String; # throws NoClassDefFoundError
    .registers 2
    const/4 v0, 1
    new-array v1, v0, [LOrphan;
    return-object v1
.end method

.method public static arrayOfMissing()V # throws NoClassDefFoundError
    .registers 1
    const-class v0, [LAbsent;
    return-void
.end method

.method public static orphanAfterItsArray()V # throws NoClassDefFoundError
    .registers 1
    const-class v0, LOrphan;
    return-void
.end method

# The verifier has to load LongerString for the next method. That does not change what is wrong with it.
.method public static faultOfClassThatVerifierMet()V # throws VerifyError; as a class file, throws IncompatibleClassChangeError
    .registers 1
    const-class v0, LLongerString;
    return-void
.end method

.method private static narrow(LLongerString;)Ljava/lang/String;
    .registers 1
    return-object p0
.end method

.class public LExtendsInterface;
.super Ljava/lang/Runnable;

.class public LImplementsClass;
.super Ljava/lang/Object;
.implements LCases;

.class Lother/Hidden;
.super Ljava/lang/Object;

.class public LExtendsHidden;
.super Lother/Hidden;

.class public interface abstract LOwn;
.super Ljava/lang/Object;
.implements LOwn;

.class public interface abstract LBadInterface;
.super Ljava/lang/Runnable;

.class public LRootless;
.super Lnone;

.class public LTwoFaults;
.super Lother/Hidden;
.implements LAbsent;

.class public LLongerString;
.super Ljava/lang/String;

.class public LGrandchild;
.super LLongerString;

.class public LOrphan;
.super LAbsent;

.class public LIllTyped;
.super Ljava/lang/Object;

.method public static faulty()I
    .registers 1
    return-void
.end method

.class public LHeirOfIllTyped;
.super LIllTyped;

.class public interface abstract LIllTypedInterface;
.super Ljava/lang/Object;

.method public static faulty()I
    .registers 1
    return-void
.end method

.class public LImplementsIllTyped;
.super Ljava/lang/Object;
.implements LIllTypedInterface;

.class public interface abstract LIllTypedDefault;
.super Ljava/lang/Object;

.method public faulty()I
    .registers 1
    return-void
.end method

.class public LImplementsDefault;
.super Ljava/lang/Object;
.implements LIllTypedDefault;
