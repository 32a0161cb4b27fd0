# invoke-super, calls of the wrong kind, and fields whose type is missing.

.class public LCases;
.super LParent;
.implements LLeft;
.implements LBothSides;
.implements LAbstracted;
.field static shared:LAbsent;
.field own:LAbsent;

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, LParent;-><init>()V
    return-void
.end method

.method public name()Ljava/lang/String;
    .registers 1
    const-string p0, "Cases"
    return-object p0
.end method

.method public added()Ljava/lang/String;
    .registers 1
    const-string p0, ""
    return-object p0
.end method

.method public static superOfParent()Ljava/lang/String; # returns Parent
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-super {v0}, LParent;->name()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public static superOfGrandparent()Ljava/lang/String; # returns Parent
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-super {v0}, LGrandparent;->name()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public static superOfOwnClass()Ljava/lang/String; # returns Parent
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-super {v0}, LCases;->name()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public static superOfAddedMethod()Ljava/lang/String; # throws NoSuchMethodError
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-super {v0}, LCases;->added()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public static superOfAbstractMethod()Ljava/lang/String; # throws AbstractMethodError
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-super {v0}, LParent;->unwritten()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public static superOfStranger()Ljava/lang/String; # throws NoSuchMethodError; as a class file, throws IncompatibleClassChangeError
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-super {v0}, LStranger;->name()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public static superOfInterface()Ljava/lang/String; # returns Left
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-super {v0}, LLeft;->name()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public static superOfForeignInterface()Ljava/lang/String; # throws NoSuchMethodError; as a class file, throws IncompatibleClassChangeError
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-super {v0}, LForeign;->name()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public static superOfConflict()Ljava/lang/String; # throws IncompatibleClassChangeError
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-super {v0}, LBothSides;->name()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public static superOfHiddenDefault()Ljava/lang/String; # throws AbstractMethodError
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-super {v0}, LAbstracted;->name()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public static directOnVirtual()V # throws IncompatibleClassChangeError
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-direct {v0}, LCases;->name()Ljava/lang/String;
    return-void
.end method

.method public static virtualOnInterface()V # throws IncompatibleClassChangeError
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-virtual {v0}, LLeft;->hashCode()I
    return-void
.end method

.method public static interfaceOnClassWithNoSuchMethod()V # throws IncompatibleClassChangeError
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-interface {v0}, LCases;->absent()V
    return-void
.end method

.method public static newClass()V # throws IllegalAccessError; as a class file, throws InstantiationError
    .registers 1
    new-instance v0, Ljava/lang/Class;
    return-void
.end method

.method public static nullIntoMissingType()V # ok
    .registers 2
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    const/4 v1, 0
    invoke-static {v0, v1}, LCases;->store(LCases;Ljava/lang/Object;)V
    sput-object v1, LCases;->shared:LAbsent;
    return-void
.end method

.method public static objectIntoMissingType()V # throws NoClassDefFoundError
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, LCases;-><init>()V
    invoke-static {v0, v0}, LCases;->store(LCases;Ljava/lang/Object;)V
    return-void
.end method

.method public static nullIntoFieldOfNull()V # throws NullPointerException
    .registers 1
    const/4 v0, 0
    invoke-static {v0, v0}, LCases;->store(LCases;Ljava/lang/Object;)V
    return-void
.end method

.method private static store(LCases;Ljava/lang/Object;)V
    .registers 2
    iput-object p1, p0, LCases;->own:LAbsent;
    sput-object p1, LCases;->shared:LAbsent;
    return-void
.end method

.class public LGrandparent;
.super Ljava/lang/Object;

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public name()Ljava/lang/String;
    .registers 1
    const-string p0, "Grandparent"
    return-object p0
.end method

.class public abstract LParent;
.super LGrandparent;

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, LGrandparent;-><init>()V
    return-void
.end method

.method public name()Ljava/lang/String;
    .registers 1
    const-string p0, "Parent"
    return-object p0
.end method

.method public abstract unwritten()Ljava/lang/String;
.end method

.class public LStranger;
.super Ljava/lang/Object;

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public name()Ljava/lang/String;
    .registers 1
    const-string p0, "Stranger"
    return-object p0
.end method

.class public interface abstract LLeft;
.super Ljava/lang/Object;

.method public name()Ljava/lang/String;
    .registers 1
    const-string p0, "Left"
    return-object p0
.end method

.class public interface abstract LRight;
.super Ljava/lang/Object;

.method public name()Ljava/lang/String;
    .registers 1
    const-string p0, "Right"
    return-object p0
.end method

.class public interface abstract LForeign;
.super Ljava/lang/Object;

.method public name()Ljava/lang/String;
    .registers 1
    const-string p0, "Foreign"
    return-object p0
.end method

.class public interface abstract LBothSides;
.super Ljava/lang/Object;
.implements LLeft;
.implements LRight;

.class public interface abstract LAbstracted;
.super Ljava/lang/Object;
.implements LLeft;

.method public abstract name()Ljava/lang/String;
.end method

.class public LCallsStranger;
.super Ljava/lang/Object;

.method public static superOnStranger()V # throws NoSuchMethodError; as a class file, throws VerifyError
    .registers 1
    new-instance v0, LStranger;
    invoke-direct {v0}, LStranger;-><init>()V
    invoke-super {v0}, LStranger;->name()Ljava/lang/String;
    return-void
.end method

.class public interface abstract LSecretive;
.super Ljava/lang/Object;

.method private hidden()V
    .registers 1
    return-void
.end method

.method public static interfaceOnPrivate()V # throws IncompatibleClassChangeError; as a class file, ok
    .registers 1
    const-string v0, ""
    invoke-interface {v0}, LSecretive;->hidden()V
    return-void
.end method

# Nothing else has verified Host by the time that its nest mate calls it.
.class public LMate;
.super Ljava/lang/Object;
.annotation system Ldalvik/annotation/NestHost;
    host = LHost;
.end annotation

.method public static privateOfIllTypedInterface()V # throws VerifyError
    .registers 1
    const-string v0, ""
    invoke-direct {v0}, LHost;->faulty()I
    return-void
.end method

.class public interface abstract LHost;
.super Ljava/lang/Object;

.method private faulty()I
    .registers 1
    return p0
.end method
