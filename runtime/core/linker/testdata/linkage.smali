# What javac cannot produce: classes that do not fit each other.

.class public LCases;
.super Ljava/lang/Object;

.method public static missingClass()V # throws NoClassDefFoundError: Failed resolution of: LAbsent;; as a class file, throws NoClassDefFoundError: Absent
    .registers 1
    new-instance v0, LAbsent;
    return-void
.end method

.method public static missingSuperclass()V # throws NoClassDefFoundError
    .registers 1
    const-class v0, LOrphan;
    return-void
.end method

.method public static objectForMissingType()V # throws NoClassDefFoundError
    .registers 1
    const-string v0, ""
    invoke-static {v0}, LPeer;->take(LAbsent;)V
    return-void
.end method

.method public static nullForMissingType()V # ok
    .registers 1
    const/4 v0, 0
    invoke-static {v0}, LPeer;->take(LAbsent;)V
    return-void
.end method

.method public static missingField()V # throws NoSuchFieldError
    .registers 1
    sget v0, LPeer;->absent:I
    return-void
.end method

.method public static missingMethod()V # throws NoSuchMethodError
    .registers 1
    invoke-static {}, LPeer;->absent()V
    return-void
.end method

.method public static inheritedConstructor()V # ok
    .registers 1
    new-instance v0, LBare;
    invoke-direct {v0}, LBare;-><init>()V
    return-void
.end method

.method public static removedConstructor()V # ok; as a class file, throws NoSuchMethodError
    .registers 1
    new-instance v0, LChanged;
    invoke-direct {v0}, LChanged;-><init>()V
    return-void
.end method

.method public static constructorPastTheLibrary()V # throws NoSuchMethodError
    .registers 1
    new-instance v0, LBareFile;
    invoke-direct {v0}, LBareFile;-><init>()V
    return-void
.end method

.method public static superNamesOwnClass()V # ok
    .registers 2
    new-instance v0, LChanged;
    const/4 v1, 0
    invoke-direct {v0, v1}, LChanged;-><init>(I)V
    invoke-virtual {v0}, LChanged;->hashCode()I
    return-void
.end method

.method public static abstractAndFinal()V # throws VerifyError
    .registers 1
    sget v0, LAbstractFinal;->value:I
    return-void
.end method

.method public static privateField()V # throws IllegalAccessError
    .registers 1
    sget v0, LPeer;->hidden:I
    return-void
.end method

.method public static finalField()V # throws IllegalAccessError
    .registers 1
    const/4 v0, 1
    sput v0, LPeer;->fixed:I
    return-void
.end method

.method public static classOfAnotherPackage()V # throws IllegalAccessError
    .registers 1
    const-class v0, Lother/Hidden;
    return-void
.end method

.method public static internalOfTheLibrary()V # throws IllegalAccessError
    .registers 1
    invoke-static {}, Ljdk/internal/misc/Unsafe;->getUnsafe()Ljdk/internal/misc/Unsafe;
    return-void
.end method

.method public static staticAsInstance()V # throws IncompatibleClassChangeError
    .registers 1
    new-instance v0, LPeer;
    invoke-direct {v0}, LPeer;-><init>()V
    iget v0, v0, LPeer;->fixed:I
    return-void
.end method

.method public static instanceAsStatic()V # throws IncompatibleClassChangeError
    .registers 1
    invoke-static {}, LPeer;->hashCode()I
    return-void
.end method

.method public static classAsInterface()V # throws IncompatibleClassChangeError
    .registers 1
    new-instance v0, LPeer;
    invoke-direct {v0}, LPeer;-><init>()V
    invoke-interface {v0}, LPeer;->hashCode()I
    return-void
.end method

.method public static notAnImplementation()V # throws IncompatibleClassChangeError
    .registers 1
    new-instance v0, LPeer;
    invoke-direct {v0}, LPeer;-><init>()V
    invoke-interface {v0}, Ljava/lang/Runnable;->run()V
    return-void
.end method

.method public static conflictingDefaults()V # throws IncompatibleClassChangeError
    .registers 1
    new-instance v0, LBoth;
    invoke-direct {v0}, LBoth;-><init>()V
    invoke-interface {v0}, LFirst;->greet()V
    return-void
.end method

.method public static extendsFinal()V # throws VerifyError; as a class file, throws IncompatibleClassChangeError
    .registers 1
    const-class v0, LLongerString;
    return-void
.end method

.method public static overridesFinal()V # throws LinkageError; as a class file, throws IncompatibleClassChangeError
    .registers 1
    const-class v0, LNotifier;
    return-void
.end method

.method public static unimplemented()V # throws AbstractMethodError
    .registers 1
    new-instance v0, LBoth;
    invoke-direct {v0}, LBoth;-><init>()V
    invoke-interface {v0}, Ljava/lang/Runnable;->run()V
    return-void
.end method

.method public static newInterface()V # throws InstantiationError
    .registers 1
    new-instance v0, LFirst;
    return-void
.end method

.method public static ownSuperclass()V # throws ClassCircularityError
    .registers 1
    const-class v0, LHen;
    return-void
.end method

.method public static illTyped()V # throws VerifyError
    .registers 1
    invoke-static {}, LIllTyped;->fine()V
    return-void
.end method

.method public static unboundNative()V # throws UnsatisfiedLinkError
    .registers 1
    invoke-static {}, LPeer;->outside()V
    return-void
.end method

.method public static unbalancedMonitor()V # throws IllegalMonitorStateException
    .registers 1
    const-string v0, ""
    monitor-exit v0
    return-void
.end method

.method public static coreClassIsNotReplaced()V # ok
    .registers 1
    const/4 v0, 0
    invoke-static {v0}, Ljava/util/Objects;->toString(Ljava/lang/Object;)Ljava/lang/String;
    return-void
.end method

.class public LPeer;
.super Ljava/lang/Object;
.field private static hidden:I
.field public static final fixed:I
.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public static take(LAbsent;)V
    .registers 1
    return-void
.end method
.method public static native outside()V
.end method

.class public LBare;
.super LPeer;

.class public LBareFile;
.super Ljava/io/File;

.class public LChanged;
.super LPeer;
.method public constructor <init>(I)V
    .registers 2
    invoke-direct {p0}, LPeer;-><init>()V
    return-void
.end method
.method public hashCode()I
    .registers 1
    invoke-super {p0}, LChanged;->hashCode()I
    move-result p0
    return p0
.end method

.class public abstract final LAbstractFinal;
.super Ljava/lang/Object;
.field public static value:I

.class public LOrphan;
.super LAbsent;

.class Lother/Hidden;
.super Ljava/lang/Object;

.class public LLongerString;
.super Ljava/lang/String;

.class public LNotifier;
.super Ljava/lang/Object;
.method public notify()V
    .registers 1
    return-void
.end method

.class public interface abstract LFirst;
.super Ljava/lang/Object;
.method public greet()V
    .registers 1
    return-void
.end method

.class public interface abstract LSecond;
.super Ljava/lang/Object;
.method public greet()V
    .registers 1
    return-void
.end method

.class public LBoth;
.super Ljava/lang/Object;
.implements LFirst;
.implements LSecond;
.implements Ljava/lang/Runnable;
.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method


.class public LHen;
.super LEgg;

.class public LEgg;
.super LHen;

.class public LIllTyped;
.super Ljava/lang/Object;
.method public static fine()V
    .registers 1
    return-void
.end method
.method public static faulty()I
    .registers 1
    return-void
.end method

.class public Ljava/util/Objects;
.super Ljava/lang/Object;
