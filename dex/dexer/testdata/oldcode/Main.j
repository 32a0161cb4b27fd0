.class public Main
.super java/lang/Object

.method public <init>()V
    .limit stack 1
    .limit locals 1
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.method static print(I)V
    .limit stack 2
    .limit locals 1
    getstatic java/lang/System/out Ljava/io/PrintStream;
    iload_0
    invokevirtual java/io/PrintStream/println(I)V
    return
.end method

.method public virtualMethod()I
    .limit stack 1
    .limit locals 1
    bipush 11
    ireturn
.end method

; Overwrites this while it holds the lock, and calls its own virtual method without dispatch.
.method public synchronized locked()I
    .limit stack 2
    .limit locals 1
    aload_0
    aconst_null
    astore_0
    invokespecial Main/virtualMethod()I
    ireturn
.end method

; The handler is also reached without an exception.
.method static sharedHandler(I)I
    .limit stack 2
    .limit locals 1
    .catch java/lang/ArithmeticException from Start to End using Handler
Start:
    iconst_1
    iload_0
    idiv
    pop
End:
    aconst_null
Handler:
    instanceof java/lang/ArithmeticException
    ireturn
.end method

; A long takes the last argument's slot and the one after it.
.method static straddle(II)I
    .limit stack 4
    .limit locals 3
    iload_1
    iload_0
    i2l
    lstore_1
    lload_1
    l2i
    isub
    ireturn
.end method

; One ret leaves two subroutines.
.method static farReturn()I
    .limit stack 1
    .limit locals 3
    iconst_0
    istore_0
    jsr Outer
    iinc 0 100
    iload_0
    ireturn
Outer:
    astore_1
    jsr Inner
    iinc 0 10
    ret 1
Inner:
    astore_2
    iinc 0 1
    ret 1
.end method

; The first instruction is the head of a loop, and a test that jumps to itself.
.method static spin(I)I
    .limit stack 1
    .limit locals 1
Head:
    iload_0
    iflt Head
    iinc 0 -1
    iload_0
    ifgt Head
    iload_0
    ireturn
.end method

; A boolean array reaches a join on the stack, after null has.
.method static booleans(I)I
    .limit stack 4
    .limit locals 1
    aconst_null
    iload_0
    ifeq Join
    pop
    iconst_2
    iconst_2
    multianewarray [[Z 2
Join:
    iconst_1
    aaload
    dup
    iconst_0
    iconst_1
    bastore
    iconst_0
    baload
    ireturn
.end method

.method public static main([Ljava/lang/String;)V
    .limit stack 2
    .limit locals 1
    new Main
    dup
    invokespecial Main/<init>()V
    invokevirtual Main/locked()I
    invokestatic Main/print(I)V
    iconst_0
    invokestatic Main/sharedHandler(I)I
    invokestatic Main/print(I)V
    iconst_1
    invokestatic Main/sharedHandler(I)I
    invokestatic Main/print(I)V
    iconst_3
    bipush 10
    invokestatic Main/straddle(II)I
    invokestatic Main/print(I)V
    invokestatic Main/farReturn()I
    invokestatic Main/print(I)V
    iconst_3
    invokestatic Main/spin(I)I
    invokestatic Main/print(I)V
    iconst_1
    invokestatic Main/booleans(I)I
    invokestatic Main/print(I)V
    return
.end method
