.class LCases;
.super Ljava/lang/Object;

.field next:LCases;
.field value:I

.method constructor <init>()V
    .registers 1
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method static overlappingPairs()J # returns 4294967298
    .registers 3
    const-wide v0, 0x100000002L
    move-wide v1, v0
    return-wide v1
.end method

.method static mix(IJI)J
    .registers 6
    sub-int/2addr p0, p3
    int-to-long v0, p0
    mul-long/2addr v0, p1
    return-wide v0
.end method

.method static wideArguments()J # returns 21474836480
    .registers 4
    const/4 v0, 7
    const-wide v1, 0x100000000L
    const/4 v3, 2
    invoke-static/range {v0 .. v3}, LCases;->mix(IJI)J
    move-result-wide v0
    return-wide v0
.end method

.method static switches()I # returns 1
    .registers 2
    const v0, -0x80000000
    packed-switch v0, :packed
    sparse-switch v0, :sparse
    :wrong
    const/4 v1, 0
    return v1
    :right
    const/4 v1, 1
    return v1
    :packed
    .packed-switch 0x7ffffffe
        :wrong
        :wrong
    .end packed-switch
    :sparse
    .sparse-switch
        -0x80000000 -> :right
        0 -> :wrong
    .end sparse-switch
.end method

.method static filledBytesKeepTheirSign()I # returns -2
    .registers 2
    const/4 v0, 2
    new-array v0, v0, [B
    fill-array-data v0, :data
    const/4 v1, 1
    aget-byte v1, v0, v1
    return v1
    :data
    .array-data 1
        1t
        -2t
    .end array-data
.end method

.method static badIndex()I # throws ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 2
    .registers 2
    const/4 v1, -1
    filled-new-array {v1, v1}, [I
    move-result-object v0
    aget v1, v0, v1
    return v1
.end method

.method static badLength()I # throws NegativeArraySizeException: -1
    .registers 2
    const/4 v1, -1
    new-array v0, v1, [I
    return v1
.end method

.method static hugeArray()I # throws OutOfMemoryError: Java heap space
    .registers 2
    const v1, 0x7fffffff
    new-array v0, v1, [J
    return v1
.end method

.method static badStore()I # throws ArrayStoreException: java.lang.String
    .registers 3
    const/4 v1, 1
    new-array v0, v1, [LCases;
    const/4 v1, 0
    const-string v2, ""
    aput-object v2, v0, v1
    return v1
.end method

.method static nullField()I # throws NullPointerException
    .registers 1
    const/4 v0, 0
    iget v0, v0, LCases;->value:I
    return v0
.end method

.method static unlockTwice()I # throws IllegalMonitorStateException: current thread is not owner
    .registers 1
    const-string v0, ""
    monitor-enter v0
    monitor-exit v0
    monitor-exit v0
    const/4 v0, 0
    return v0
.end method

.method static recursion()I # throws StackOverflowError
    .registers 1
    invoke-static {}, LCases;->recursion()I
    move-result v0
    return v0
.end method

# The first handler that fits is taken, and finds the register as it was before the call.
.method static catches()I # returns 5
    .registers 2
    const/4 v0, 5
    :start
    invoke-static {}, LCases;->badIndex()I
    move-result v0
    :end
    .catch Ljava/lang/Error; {:start .. :end} :wrong
    .catch Ljava/lang/RuntimeException; {:start .. :end} :right
    .catchall {:start .. :end} :wrong
    :wrong
    const/4 v0, -1
    return v0
    :right
    move-exception v1
    return v0
.end method

# Only a vreg holds the list while it is built, over several collections.
.method static referencesOutlastCollections()I # returns 124750
    .registers 5
    const/4 v0, 0
    const/16 v1, 500
    :build
    add-int/lit8 v1, v1, -1
    const v3, 40000
    new-array v4, v3, [B
    new-instance v2, LCases;
    invoke-direct {v2}, LCases;-><init>()V
    iput-object v0, v2, LCases;->next:LCases;
    iput v1, v2, LCases;->value:I
    move-object v0, v2
    if-nez v1, :build
    :sum
    iget v3, v0, LCases;->value:I
    add-int/2addr v1, v3
    iget-object v0, v0, LCases;->next:LCases;
    if-nez v0, :sum
    return v1
.end method

.method static initialiserRunsOnceAndFirst()I # returns 1
    .registers 1
    sget v0, LLate;->runs:I
    return v0
.end method

.class LLate;
.super Ljava/lang/Object;

.field static runs:I

.method static constructor <clinit>()V
    .registers 1
    sget v0, LLate;->runs:I
    add-int/lit8 v0, v0, 1
    sput v0, LLate;->runs:I
    return-void
.end method
