// Package platform tests, through the public API, what a program finds around it: mounts, the
// refusals, the Java compiler, Android's classes, and calls of single methods.
package platform
