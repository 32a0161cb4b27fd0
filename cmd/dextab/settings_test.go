package main

import (
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
)

func TestAssertionFlagsAreJavas(t *testing.T) {
	classes := testenv.JavacSource(t, `package p.q; public class Main {
		static class Inner { static boolean on() { boolean on = false; assert on = true; return on; } }
		public static void main(String[] args) {
			System.out.print(Inner.on() + " " + String.class.desiredAssertionStatus() + " " + String.join(" ", args));
		}
	}`)
	for line, want := range map[string]string{
		"FILE":                             "false false ",
		"-ea FILE":                         "true false ",
		"FILE -enableassertions -- -da":    "true false -da",
		"-ea -da FILE":                     "false false ",
		"-ea:p... FILE":                    "true false ",
		"-ea:... FILE":                     "false false ",
		"-da:p.q... -ea:p... FILE":         "false false ",
		"-ea:p.q.Main -da:p.q... -da FILE": "true false ",
		"-ea -da:p.q.Main FILE":            "false false ",
		"-cp FILE -ea p.q.Main -da -cp":    "true false -da -cp",
		"--heap 64m -cp FILE p.q.Main -ea": "false false -ea",
	} {
		words := strings.Fields("run " + line)
		for i := range words {
			words[i] = strings.Replace(words[i], "FILE", classes, 1)
		}
		if got := succeed(t, words...); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestTheTimeZoneIsTheHosts(t *testing.T) {
	classes := testenv.JavacSource(t, `public class Main { public static void main(String[] args) {
		System.out.print(java.util.TimeZone.getDefault().getID());
	} }`)
	for _, test := range []struct{ zone, flag, want string }{
		{"Asia/Tokyo", "", "Asia/Tokyo"},
		{":Europe/Paris", "", "Europe/Paris"},
		{"JST-9", "", "GMT+09:00"},
		{"Asia/Tokyo", "--seed=1", "UTC"},
		{"Asia/Tokyo", "-Duser.timezone=Africa/Lagos", "Africa/Lagos"},
	} {
		t.Setenv("TZ", test.zone)
		if got := succeed(t, append(strings.Fields("run "+test.flag), classes)...); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
