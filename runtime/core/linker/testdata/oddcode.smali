# Odd code that the verifier accepts, and that the interpreter and the compiler must then run.

.class public LCases;
.super Ljava/lang/Object;
.field private static hidden:I

.method public static deadResultAfterReturn()I # returns 1
    .registers 2
    const/4 v0, 1
    const/4 v1, 2
    return v0
    move-result v1
.end method

.method public static deadResultAfterGoto()I # returns 1
    .registers 2
    const/4 v0, 1
    if-nez v0, :end
    goto :end
    move-result-wide v0
    :end
    return v0
.end method

.method public static deadBranchToResult()I # returns 3
    .registers 1
    const/4 v0, -3
    invoke-static {v0}, Ljava/lang/Math;->abs(I)I
    :result
    move-result v0
    return v0
    goto :result
.end method

.method public static deadNonsense()I # returns 1
    .registers 2
    const/4 v0, 1
    return v0
    move-exception v1
    check-cast v0, I
    aget v0, v1, v1
    if-eqz v0, :data
    filled-new-array {v0}, J
    :data
    .array-data 4
    1
    .end array-data
.end method

.method public static elementOfNull()I # throws NullPointerException
    .registers 2
    const/4 v0, 0
    aget-object v1, v0, v0
    aget v1, v1, v0
    return v1
.end method

.class public LCopiesConflict;
.super Ljava/lang/Object;

.method public static inALoop()I # returns 0; as a class file, throws VerifyError
    .registers 4
    const/4 v2, 5
    const/4 v0, 1
    if-eqz v2, :again
    const-string v0, ""
    :again
    move v1, v0
    move-object v3, v0
    const-string v0, ""
    invoke-static {}, Ljava/lang/System;->gc()V
    add-int/lit8 v2, v2, -1
    if-nez v2, :again
    return v2
.end method

.class public LTestsACopy;
.super Ljava/lang/Object;
.field static unknown:Ljava/lang/Object;
.field count:I

# The load is the same in every turn, but must stay below the test: the object is no TestsACopy.
.method public static inALoop()I # returns 0
    .registers 6
    sget-object v3, LTestsACopy;->unknown:Ljava/lang/Object;
    const/4 v4, 0
    const/4 v2, 5
    :again
    move-object v0, v3
    instance-of v1, v0, LTestsACopy;
    if-eqz v1, :next
    iget v5, v3, LTestsACopy;->count:I
    add-int/2addr v4, v5
    :next
    add-int/lit8 v2, v2, -1
    if-nez v2, :again
    return v4
.end method

.method static constructor <clinit>()V
    .registers 1
    const-string v0, ""
    sput-object v0, LTestsACopy;->unknown:Ljava/lang/Object;
    return-void
.end method

# In each class from here on, ill-typed code follows an instruction that cannot be linked.
.class public LAfterMethod;
.super Ljava/lang/Object;

.method public static missing()I # throws NoSuchMethodError; as a class file, throws VerifyError
    .registers 2
    invoke-static {}, LCases;->absent()V
    return-void
.end method

.class public LAfterClass;
.super Ljava/lang/Object;

.method public static missing()I # throws NoClassDefFoundError; as a class file, throws VerifyError
    .registers 2
    new-instance v0, LAbsent;
    return v0
.end method

.class public LAfterField;
.super Ljava/lang/Object;

.method public static inaccessible()I # throws IllegalAccessError; as a class file, throws VerifyError
    .registers 2
    sget v0, LCases;->hidden:I
    return-object v0
.end method

.class public LAfterNew;
.super Ljava/lang/Object;

.method public static runsOffTheEnd()I # throws InstantiationError; as a class file, throws VerifyError
    .registers 2
    new-instance v0, Ljava/lang/Number;
.end method

.class public LCaught;
.super Ljava/lang/Object;

.method public static goesOn()I # returns 7; as a class file, throws VerifyError
    .registers 2
    const/4 v1, 7
    :start
    invoke-static {}, LAbsent;->m()V
    :end
    return-void
    :caught
    return v1
    .catchall {:start .. :end} :caught
.end method

.class public LIdleHandler;
.super Ljava/lang/Object;

.method public static neverRuns()I # returns 7; as a class file, throws VerifyError
    .registers 2
    const/4 v1, 7
    :start
    invoke-static {}, Ljava/lang/Thread;->activeCount()I
    :end
    return v1
    :caught
    move-exception v0
    return v0
    .catch LAbsent; {:start .. :end} :caught
.end method

.class public LAlsoReachable;
.super Ljava/lang/Object;

.method public static rejected()I # throws VerifyError
    .registers 2
    const/4 v0, 1
    if-eqz v0, :end
    invoke-static {}, LAbsent;->m()V
    :end
    return-void
.end method
