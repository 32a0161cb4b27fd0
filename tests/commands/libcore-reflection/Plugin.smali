.class public Lextra/Plugin;
.super Ljava/lang/Object;
