# What is checked in dead code, and where an instruction may stand.

.class public LCases;
.super Ljava/lang/Object;

.method public static deadNonsense()V # ok
    .registers 2
    return-void
    move-result v0
    move-exception v0
    add-int v0, v1, v1
    return-wide v0
    nop
.end method

.method public static deadPrimitiveTypes()V # ok
    .registers 1
    return-void
    check-cast v0, I
    instance-of v0, v0, J
    filled-new-array {}, I
.end method

.method public static castToPrimitive(Ljava/lang/Object;)V # rejected: cannot name int
    .registers 1
    check-cast p0, I
    return-void
.end method

.method public static filledNonArray()V # rejected: cannot name int
    .registers 1
    filled-new-array {}, I
    return-void
.end method

.method public static deadRegisterOutOfRange()V # rejected: out of range
    .registers 1
    return-void
    const-wide/16 v0, 1
.end method

.method public static deadNewInstanceOfArray()V # rejected: cannot name int[]
    .registers 1
    return-void
    new-instance v0, [I
.end method

.method public static deadNewArrayOfClass()V # rejected: cannot name Cases
    .registers 1
    return-void
    new-array v0, v0, LCases;
.end method

.method public static deadCallWithNoReceiver()V # rejected: no receiver
    .registers 1
    return-void
    invoke-virtual {}, Ljava/lang/Object;->notify()V
.end method

.method public static deadBranchToResult()I # ok
    .registers 1
    invoke-static {}, Ljava/lang/Thread;->activeCount()I
    :result
    move-result v0
    return v0
    goto :result
.end method

.method public static branchToResult(I)I # rejected: other than from a call
    .registers 1
    if-eqz p0, :result
    invoke-static {}, Ljava/lang/Thread;->activeCount()I
    :result
    move-result p0
    return p0
.end method

.method public static resultAfterNop()I # rejected: other than from a call
    .registers 1
    invoke-static {}, Ljava/lang/Thread;->activeCount()I
    nop
    move-result v0
    return v0
.end method

.method public static resultStartsIdleHandler()V # rejected: a handler starts with move-result
    .registers 1
    :start
    return-void
    :end
    move-result v0
    .catchall {:start .. :end} :end
.end method

.method public static exceptionAtEntry()V # rejected: no exception
    .registers 1
    :start
    move-exception v0
    invoke-static {}, Ljava/lang/System;->gc()V
    :end
    return-void
    .catchall {:start .. :end} :start
.end method

.method public static fallIntoHandler()V # rejected: no exception
    .registers 1
    :start
    invoke-static {}, Ljava/lang/System;->gc()V
    :end
    move-exception v0
    return-void
    .catchall {:start .. :end} :end
.end method

.method public static handlerOfWhatCannotThrow()V # ok
    .registers 1
    :start
    return-void
    :end
    return v0
    .catchall {:start .. :end} :end
.end method

.method public static deadBranchToPayload()V # ok
    .registers 1
    return-void
    goto :data
    :data
    .array-data 4
    1
    .end array-data
.end method

.method public static branchToPayload()V # rejected: into a payload
    .registers 1
    goto :data
    return-void
    :data
    .array-data 4
    1
    .end array-data
.end method

.method public static fallIntoPayload()V # rejected: into a payload
    .registers 1
    nop
    nop
    :data
    .array-data 4
    1
    .end array-data
.end method

.method public static payloadAsHandler()V # rejected: into a payload
    .registers 1
    :start
    invoke-static {}, Ljava/lang/System;->gc()V
    :end
    return-void
    :data
    .array-data 4
    1
    .end array-data
    .catchall {:start .. :end} :data
.end method

.method public static branchToItself(I)V # rejected: only goto/32; as a class file, ok
    .registers 1
    :again
    if-eqz p0, :again
    return-void
.end method

.method public static longGotoToItself()V # ok
    .registers 1
    :again
    goto/32 :again
.end method

.method public static catchesAString()V # rejected: not a Throwable; as a class file, ok
    .registers 1
    :start
    invoke-static {}, Ljava/lang/System;->gc()V
    :end
    return-void
    :caught
    move-exception v0
    return-void
    .catch Ljava/lang/String; {:start .. :end} :caught
.end method

.method public static catchesOwnClass()V # rejected: not a Throwable; as a class file, ok
    .registers 1
    :start
    invoke-static {}, Ljava/lang/System;->gc()V
    :end
    return-void
    :caught
    move-exception v0
    return-void
    .catch LCases; {:start .. :end} :caught
.end method

.method public static catchesOwnError()V # ok
    .registers 1
    :start
    invoke-static {}, Ljava/lang/System;->gc()V
    :end
    return-void
    :caught
    move-exception v0
    return-void
    .catch LOwnError; {:start .. :end} :caught
.end method

.method public static catchesMissingClass()V # ok
    .registers 1
    :start
    invoke-static {}, Ljava/lang/System;->gc()V
    :end
    return-void
    :caught
    move-exception v0
    return-void
    .catch LAbsent; {:start .. :end} :caught
.end method

.method public static lockedWithCatchAll(Ljava/lang/Object;)V # ok
    .registers 1
    monitor-enter p0
    :start
    invoke-static {}, Ljava/lang/System;->gc()V
    :end
    monitor-exit p0
    return-void
    .catchall {:start .. :end} :end
.end method

.method public static lockedCatchingThrowable(Ljava/lang/Object;)V # ok
    .registers 1
    monitor-enter p0
    :start
    invoke-static {}, Ljava/lang/System;->gc()V
    :end
    monitor-exit p0
    return-void
    .catch Ljava/lang/Throwable; {:start .. :end} :end
.end method

.method public static lockedWithNoCatchAll(Ljava/lang/Object;)V # rejected: no catch-all; as a class file, ok
    .registers 1
    monitor-enter p0
    :start
    invoke-static {}, Ljava/lang/System;->gc()V
    :end
    monitor-exit p0
    return-void
    .catch Ljava/lang/Error; {:start .. :end} :end
.end method

.method public static lockedOnOnePath(Ljava/lang/Object;)V # ok
    .registers 1
    if-eqz p0, :start
    monitor-enter p0
    :start
    invoke-static {}, Ljava/lang/System;->gc()V
    :end
    monitor-exit p0
    return-void
    .catch Ljava/lang/Error; {:start .. :end} :end
.end method

.method public static illTypedAfterMissingMethod()I # rejected: the method returns int
    .registers 1
    invoke-static {}, LCases;->absent()V
    return-void
.end method

.class public LOwnError;
.super Ljava/lang/Error;
