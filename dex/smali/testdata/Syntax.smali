# Every part of the syntax, in the order and spelling that people use by hand.
.super Ljava/lang/Object;
.class public abstract Lp/Синтаксис;
.source "a \"b\"\t\u0000\ud800é😀"
.implements Ljava/lang/Runnable;

.field static final b:B = -0x80t
.field static final c:C = '\''
.field static final d:D = -1.5e300
.field static final f:F = 0x1.8p1f
.field static final i:I = 0xffffffff
.field static final j:J = 0x7fffffffffffffffL
.field static final k:Ljava/lang/Class; = [[I
.field static final o:I = 017
.field static final s:S = 32767s
.field static final t:Ljava/lang/String; = "# not a comment"
.field static final z:Z = true
.field private volatile public:I
    .annotation build Lp/A;
    .end annotation
.end field
.field transient 123:[J

.annotation runtime Lp/A;
    numbers = { Infinity, -Infinityf, NaN, NaNf, 1f, .5, 1e3, 2d, -0.0 }
    types = { V, I, Lp/A;, null, {} }
    field = Lp/A;->f:I
    own = i:I
    method = [I->clone()Ljava/lang/Object;
    enum = .enum Lp/E;->X:Lp/E;
    nested = .subannotation Lp/B; value = "x" .end subannotation
.end annotation

.method public abstract varargs declared(J[I)V
    .param p3
        .annotation runtime Lp/A;
        .end annotation
    .end param
.end method

.method public static constructor <clinit>()V
    const-wide/high16 p0, 0x4000000000000000L # the count comes last
    return-void
    .locals 2
.end method

.method public declared-synchronized all(JLjava/lang/String;)I
    .registers 300
    .param p1, "wide"    # J
    .annotation system Ldalvik/annotation/Throws;
        value = { Ljava/io/IOException; }
    .end annotation
    .prologue
    .line 10
    const/4 v0, -8
    const/16 v1, 0xffff
    const v2, 1.5f
    const/high16 v2, -0x80000000
    const-wide v3, 2.5
    const-wide/32 v3, -1
    .local v3, "x":Ljava/util/List;, "Ljava/util/List<*>;"
    .local v5
    .local v6, null:V
    move-object/from16 v7, p3
    move-wide/16 v256, p1
    :outer
    const-string/jumbo v7, "text"
    :inner
    .line 5000
    .source "Other.java"
    invoke-virtual/range {p0 .. p3}, all(JLjava/lang/String;)I
    invoke-static/range {}, Lp/A;->m()V
    filled-new-array {v0, v1, v2, v3, v15}, [I
    :inner_end
    .end local v3
    invoke-polymorphic {v7, v0}, Ljava/lang/invoke/MethodHandle;->invoke([Ljava/lang/Object;)Ljava/lang/Object;, (I)V
    invoke-custom {}, site("run", ()V, 1, invoke-instance@Lp/A;->m()V, (I)J)@Lp/A;->link()Ljava/lang/invoke/CallSite;
    const-method-handle v7, static-get@Lp/A;->f:I
    const-method-type v7, ([JZ)V
    :outer_end
    .restart local v3
    .catch Ljava/io/IOException; {:inner .. :inner_end} :handler
    .catchall {:outer .. :outer_end} :last
    rsub-int v0, v1, -0x8000
    ushr-int/lit8 v200, v1, 31
    packed-switch v0, :packed
    sparse-switch v0, :sparse
    fill-array-data v7, :bytes
    fill-array-data v7, :doubles
    if-nez v0, :outer
    goto/32 :last
    :handler
    move-exception v7
    :last
    .epilogue
    return v0

    :bytes
    .array-data 1
        0x1t 0xfft -2
    .end array-data
    :doubles
    .array-data 8
        1.0 0x1L
    .end array-data
    :packed
    .packed-switch -1 :outer :last .end packed-switch
    :sparse
    .sparse-switch
        100 -> :last
        -100 -> :inner
    .end sparse-switch
.end method
