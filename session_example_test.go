package dextab_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/dextab/dextab"
)

const decoder = `class Decoder {
	static native int key();
	static String decode(String text) {
		char[] chars = text.toCharArray();
		for (int i = 0; i < chars.length; i++) chars[i] ^= key();
		return new String(chars);
	}
}`

func ExampleRuntime_Call() {
	ctx := context.Background()
	runtime, err := dextab.New(ctx, dextab.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = runtime.Close() }()
	runtime.LoadBytes("Text.java", []byte(`class Text {
		static String[] words(String s, int most) { return s.split(" ", most); }
	}`))

	words, err := runtime.Call(ctx, "Text.words", "one two three", 2)
	fmt.Printf("%q %v\n", words, err)
	// Output: ["one" "two three"] <nil>
}

func ExampleRuntime_Open() {
	ctx := context.Background()
	runtime, err := dextab.New(ctx, dextab.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = runtime.Close() }()
	runtime.LoadBytes("Decoder.java", []byte(decoder))

	session, err := runtime.Open(ctx, dextab.SessionOptions{Replace: map[string]any{
		"Decoder.key": func() int { return 1 },
	}})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = session.Close() }()
	fmt.Println(session.Call(ctx, "Decoder.decode", "idmmn"))
	_, err = session.Call(ctx, "Decoder.decode(Ljava/lang/String;)Ljava/lang/String;", nil)
	if thrown, ok := errors.AsType[*dextab.Exception](err); ok {
		fmt.Println(thrown.Class)
	}
	// Output:
	// hello <nil>
	// java.lang.NullPointerException
}
