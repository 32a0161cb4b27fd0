// Package release says which version of Java dextab runs. It imports nothing, so that every layer can ask.
package release

// Java is the version of the class library, of javac, and of the newest class files that load.
const Java = 25
