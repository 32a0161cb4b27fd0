# It names what no compiler would let it.
.class public LLinked;
.super Ljava/lang/Object;

.method static hidden()I
    .registers 1
    invoke-static {}, Landroid/os/Debug;->hidden()I
    move-result v0
    return v0
.end method

.method static missing()V
    .registers 0
    invoke-static {}, Lother/Library;->run()V
    return-void
.end method

.method static internal()V
    .registers 0
    invoke-static {}, Landroid/internal/AppProcess;->name()Ljava/lang/String;
    return-void
.end method
