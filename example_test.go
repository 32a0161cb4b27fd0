package dextab_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/dextab/dextab"
)

const greeter = `
.class public LGreeter;
.super Ljava/lang/Object;
.method public static main([Ljava/lang/String;)V
    .locals 2
    const/4 v0, 0
    aget-object v1, p0, v0
    sget-object v0, Ljava/lang/System;->out:Ljava/io/PrintStream;
    invoke-virtual {v0, v1}, Ljava/io/PrintStream;->println(Ljava/lang/String;)V
    return-void
.end method`

const spinner = `
.class public LSpinner;
.super Ljava/lang/Object;
.method public static main([Ljava/lang/String;)V
    .locals 0
    :again
    nop
    goto :again
.end method`

func ExampleRuntime_Run() {
	ctx := context.Background()
	runtime, err := dextab.New(ctx, dextab.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = runtime.Close() }()
	runtime.LoadBytes("Greeter.smali", []byte(greeter)) // or runtime.Load("app.dex")

	result, err := runtime.Run(ctx, dextab.Program{
		Args: []string{"hello"}, Stdin: strings.NewReader(""), Stdout: os.Stdout,
	})
	fmt.Println(result.ExitCode, err)
	// Output:
	// hello
	// 0 <nil>
}

func ExampleOptions_limits() {
	ctx := context.Background()
	runtime, err := dextab.New(ctx, dextab.Options{HeapLimit: 64 << 20, Fuel: 1_000_000})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = runtime.Close() }()
	runtime.LoadBytes("Spinner.smali", []byte(spinner))

	_, err = runtime.Run(ctx, dextab.Program{})
	fmt.Println(err)
	// Output: the program ran out of fuel
}
