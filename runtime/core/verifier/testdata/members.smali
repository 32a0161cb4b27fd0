# Receivers, and the kinds of call.

.class public LCases;
.super LBase;
.field own:I

.method private hidden()V
    .registers 1
    return-void
.end method

.method public static methodNamedInSubclass(LBase;)V # ok; as a class file, rejected: Cases is needed
    .registers 1
    invoke-virtual {p0}, LCases;->shared()V
    return-void
.end method

.method public static fieldNamedInSubclass(LBase;)V # ok; as a class file, rejected: Cases is needed
    .registers 1
    iget p0, p0, LCases;->inherited:I
    return-void
.end method

.method public static fieldOfSubclass(LBase;)V # rejected: Cases is needed
    .registers 1
    iget p0, p0, LCases;->own:I
    return-void
.end method

.method public static methodOfAnotherClass(Ljava/lang/String;)V # rejected: Cases is needed
    .registers 1
    invoke-virtual {p0}, LCases;->shared()V
    return-void
.end method

.method public static methodLeftToAnInterface(Ljava/lang/String;)V # rejected: Base is needed
    .registers 1
    invoke-virtual {p0}, LBase;->run()V
    return-void
.end method

.method public static missingFieldOfAnything(Ljava/lang/String;)V # ok; as a class file, rejected: Cases is needed
    .registers 1
    iget p0, p0, LCases;->absent:I
    return-void
.end method

.method public static missingMethodOfAnything(Ljava/lang/String;)V # rejected: Cases is needed
    .registers 1
    invoke-virtual {p0}, LCases;->absent()V
    return-void
.end method

.method public static superOnTheSuperclass(LBase;)V # ok; as a class file, rejected: Cases is needed
    .registers 1
    invoke-super {p0}, LBase;->shared()V
    return-void
.end method

# This would run the method of Base, which needs a Base.
.method public static superOnAnObject(Ljava/lang/Object;)V # rejected: Cases is needed
    .registers 1
    invoke-super {p0}, Ljava/lang/Object;->hashCode()I
    return-void
.end method

.method public static virtualOnPrivate(LCases;)V # rejected: needs invoke-direct; as a class file, ok
    .registers 1
    invoke-virtual {p0}, LCases;->hidden()V
    return-void
.end method

.method public static superOnPrivate(LCases;)V # rejected: needs invoke-direct; as a class file, ok
    .registers 1
    invoke-super {p0}, LCases;->hidden()V
    return-void
.end method

.method public static polymorphic(Ljava/lang/invoke/MethodHandle;)V # ok
    .registers 1
    invoke-polymorphic {p0}, Ljava/lang/invoke/MethodHandle;->invoke([Ljava/lang/Object;)Ljava/lang/Object;, ()V
    return-void
.end method

.method public static notPolymorphic(Ljava/lang/invoke/MethodHandle;)V # rejected: not signature polymorphic; as a class file, ok
    .registers 1
    invoke-polymorphic {p0}, Ljava/lang/invoke/MethodHandle;->toString()Ljava/lang/String;, ()V
    return-void
.end method

.method constructor <init>(I)V # ok
    .registers 2
    iput p1, p0, LCases;->own:I
    invoke-direct {p0}, LBase;-><init>()V
    return-void
.end method

.method constructor <init>(S)V # rejected: uninitialised
    .registers 2
    iput p1, p0, LCases;->inherited:I
    invoke-direct {p0}, LBase;-><init>()V
    return-void
.end method

.class public abstract LBase;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;
.field inherited:I

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public shared()V
    .registers 1
    return-void
.end method

.method public hashCode()I
    .registers 1
    iget p0, p0, LBase;->inherited:I
    return p0
.end method
