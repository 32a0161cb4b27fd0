package javac

import _ "embed"

//go:embed warmup/Typical.java
var typical string

// Compact is a typical compact source file. Such a file imports every package of java.base.
//
//go:embed warmup/Compact.java
var Compact string

// WarmUp returns the jobs that are done before the compiler's image is saved, so that it holds the
// classes that compiling and reporting an error need, and the parts of the library that most programs use.
func WarmUp() []*Job {
	job := func(text string) *Job {
		return &Job{Sources: []Source{{"Typical.java", text}}, Output: Output{Classes: map[string][]byte{}}}
	}
	return []*Job{
		job(`class Wrong { int n = "" }`),
		job(`class Wrong { int n = "", m = missing(); }`),
		job(typical),
		job(Compact),
	}
}
