# The types that registers hold, and their uses.

.class public LCases;
.super Ljava/lang/Object;

.field count:I
.field static text:Ljava/lang/String;

.method public static zeroIsNullAndInt()Ljava/lang/Object; # ok
    .registers 2
    const/4 v0, 0
    add-int v1, v0, v0
    return-object v0
.end method

.method public static oneIsNotNull()Ljava/lang/Object; # rejected: v0 holds a 32-bit constant
    .registers 1
    const/4 v0, 1
    return-object v0
.end method

.method public static intAsReference(I)I # rejected: v1 holds int
    .registers 2
    array-length v0, p0
    return v0
.end method

.method public static referenceAsInt(Ljava/lang/Object;)I # rejected: v1 holds java.lang.Object
    .registers 2
    add-int v0, p0, p0
    return v0
.end method

.method public static floatAsInt(F)I # rejected: holds float
    .registers 1
    return p0
.end method

.method public static undefinedRegister()I # rejected: nothing usable
    .registers 1
    return v0
.end method

.method public static registerOutOfRange()V # rejected: out of range
    .registers 1
    const-wide/16 v0, 1
    return-void
.end method

.method public static brokenPair(J)J # rejected: nothing usable
    .registers 2
    const/4 p1, 0
    return-wide p0
.end method

.method public static highHalf(J)I # rejected: nothing usable
    .registers 2
    return p1
.end method

.method public static overlappingPairs(J)J # ok
    .registers 3
    move-wide v0, p0
    return-wide v0
.end method

.method public static splitArgument(JJ)V # rejected: not a pair
    .registers 4
    invoke-static {p0, p3}, Ljava/lang/Long;->hashCode(J)I
    return-void
.end method

.method public static tooFewArguments(J)V # rejected: the method takes 2
    .registers 2
    invoke-static {p0}, Ljava/lang/Long;->hashCode(J)I
    return-void
.end method

.method public static deadConflict(I)V # ok
    .registers 2
    move v0, p0
    if-eqz p0, :end
    const-string v0, ""
    :end
    return-void
.end method

.method public static liveConflict(I)I # rejected: nothing usable
    .registers 2
    move v0, p0
    if-eqz p0, :end
    const-string v0, ""
    :end
    return v0
.end method

.method public static mergedToSuperclass(Ljava/lang/Long;Ljava/lang/Integer;)Ljava/lang/Number; # ok
    .registers 2
    if-eqz p0, :end
    move-object p0, p1
    :end
    return-object p0
.end method

.method public static mergedTooFar(Ljava/lang/Long;Ljava/lang/String;)Ljava/lang/Number; # rejected: java.lang.Number is needed
    .registers 2
    if-eqz p0, :end
    move-object p0, p1
    :end
    return-object p0
.end method

.method public static anythingForAnInterface(Ljava/lang/Object;)Ljava/lang/Runnable; # ok
    .registers 1
    return-object p0
.end method

.method public static castNarrows(Ljava/lang/Object;)Ljava/lang/String; # ok
    .registers 1
    check-cast p0, Ljava/lang/String;
    return-object p0
.end method

.method public static testNarrows(Ljava/lang/Object;)Ljava/lang/String; # ok
    .registers 2
    instance-of v0, p0, Ljava/lang/String;
    if-eqz v0, :no
    return-object p0
    :no
    const/4 v0, 0
    return-object v0
.end method

.method public static failedTest(Ljava/lang/Object;)Ljava/lang/String; # rejected: java.lang.String is needed
    .registers 2
    instance-of v0, p0, Ljava/lang/String;
    if-nez v0, :yes
    return-object p0
    :yes
    return-object p0
.end method

.method public static wrongReceiver(Ljava/lang/String;)I # rejected: Cases is needed
    .registers 2
    iget v0, p0, LCases;->count:I
    return v0
.end method

.method public static wrongFieldKind()I # rejected: field text
    .registers 1
    sget v0, LCases;->text:Ljava/lang/String;
    return v0
.end method

.method public static wrongElement([B)I # rejected: not an array of the right type
    .registers 2
    const/4 v0, 0
    aget v0, p0, v0
    return v0
.end method

.method public static floatIntoInts([IF)V # rejected: int is needed
    .registers 3
    const/4 v0, 0
    aput p1, p0, v0
    return-void
.end method

.method public static mixedArrays([I[F)I # rejected: not an array of the right type
    .registers 3
    if-eqz p0, :go
    move-object p0, p1
    :go
    const/4 v0, 0
    aget v0, p0, v0
    return v0
.end method

.method public static covariantArrays([[Ljava/lang/String;)[Ljava/lang/Object; # ok
    .registers 1
    return-object p0
.end method

.method public static primitiveArrayAsObjects([I)[Ljava/lang/Object; # rejected: is needed
    .registers 1
    return-object p0
.end method

.method public static wrongPayloadWidth([J)V # rejected: not an array of the right type
    .registers 1
    fill-array-data p0, :data
    return-void
    :data
    .array-data 4
    1
    .end array-data
.end method

.method public static uninitialisedEscapes()Ljava/lang/Object; # rejected: uninitialised
    .registers 1
    new-instance v0, Ljava/lang/Object;
    return-object v0
.end method

.method public static initialisedThroughAlias()Ljava/lang/Object; # ok
    .registers 2
    new-instance v0, Ljava/lang/Object;
    move-object v1, v0
    invoke-direct {v1}, Ljava/lang/Object;-><init>()V
    return-object v0
.end method

.method public static initialisedTwice()V # rejected: needs an uninitialised
    .registers 1
    new-instance v0, Ljava/lang/Object;
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public static libraryConstructorSkipped()V # rejected: cannot be built
    .registers 1
    new-instance v0, Ljava/lang/String;
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public static ownConstructorInlined()V # ok
    .registers 1
    new-instance v0, LCases;
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public static throwAString(Ljava/lang/String;)V # rejected: java.lang.Throwable is needed
    .registers 1
    throw p0
.end method

.method public static strayResult()V # rejected: other than from a call
    .registers 1
    move-result v0
    return-void
.end method

.method public static resultOfVoid()V # rejected: cannot yield
    .registers 1
    invoke-static {}, Ljava/lang/System;->gc()V
    move-result v0
    return-void
.end method

.method public static strayException()V # rejected: handler
    .registers 1
    nop
    move-exception v0
    return-void
.end method

.method public static runsOffTheEnd()V # rejected: runs off the end
    .registers 1
    nop
.end method

.method public static wrongReturn()I # rejected: the method returns int
    .registers 1
    return-void
.end method

.method public static missingClasses(Landroid/app/Activity;)Landroid/content/Context; # ok
    .registers 1
    invoke-virtual {p0}, Landroid/content/Context;->getTheme()Ljava/lang/Object;
    return-object p0
.end method

.method constructor <init>()V # rejected: has not called one of its superclass
    .registers 1
    return-void
.end method

.method constructor <init>(J)V # rejected: uninitialised
    .registers 3
    invoke-virtual {p0}, Ljava/lang/Object;->hashCode()I
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method constructor <init>(I)V # ok
    .registers 2
    iput p1, p0, LCases;->count:I
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public static copiedConflict(I)V # ok; as a class file, rejected: nothing usable
    .registers 3
    move v0, p0
    if-eqz p0, :join
    const-string v0, ""
    :join
    move v1, v0
    move-object v1, v0
    return-void
.end method

.method public static usedCopyOfConflict(I)I # rejected: nothing usable
    .registers 3
    move v0, p0
    if-eqz p0, :join
    const-string v0, ""
    :join
    move v1, v0
    return v1
.end method

.method public static copiedUnsetOnOnePath(I)V # rejected: nothing usable
    .registers 3
    if-eqz p0, :join
    const/4 v0, 0
    :join
    move v1, v0
    return-void
.end method

.method public static copiedHalf(J)V # rejected: nothing usable
    .registers 3
    move v0, p1
    return-void
.end method

.method public static objectOfNullArray()Ljava/lang/String; # ok
    .registers 1
    const/4 v0, 0
    aget-object v0, v0, v0
    return-object v0
.end method

.method public static objectOfNullArrayAsArray()I # ok
    .registers 1
    const/4 v0, 0
    aget-object v0, v0, v0
    array-length v0, v0
    return v0
.end method

.method public static objectOfNullArrayAsInt()I # rejected: holds null
    .registers 1
    const/4 v0, 0
    aget-object v0, v0, v0
    return v0
.end method

.method public static numberOfNullArrayAsFloat()F # ok
    .registers 1
    const/4 v0, 0
    aget v0, v0, v0
    return v0
.end method

.method public static numberOfNullArrayAsObject()Ljava/lang/Object; # rejected: a 32-bit constant
    .registers 1
    const/4 v0, 0
    aget v0, v0, v0
    return-object v0
.end method

.method public static byteOfNullArrayAsFloat()F # rejected: float is needed
    .registers 1
    const/4 v0, 0
    aget-byte v0, v0, v0
    return v0
.end method

.method public static arrayForAnInterface([I)Ljava/lang/Runnable; # ok; as a class file, rejected: is needed
    .registers 1
    return-object p0
.end method

.method public static arrayForAClass([I)Ljava/lang/String; # rejected: is needed
    .registers 1
    return-object p0
.end method

.method public static missingClassForAnArray(LAbsent;)[I # ok; as a class file, rejected: is needed
    .registers 1
    return-object p0
.end method

.method public static testNarrowsTheOriginal(Ljava/lang/Object;)[I # ok
    .registers 3
    move-object v0, p0
    instance-of v1, v0, [I
    if-eqz v1, :no
    return-object p0
    :no
    const/4 v0, 0
    return-object v0
.end method

.method public static handlerOfFailingReturn(Ljava/lang/Object;)LAbsent; # rejected: holds java.lang.Object
    .registers 2
    :start
    return-object p0
    :end
    add-int v0, p0, p0
    return-object p0
    .catchall {:start .. :end} :end
.end method
