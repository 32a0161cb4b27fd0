package protocol

import (
	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/runtime/vm"
)

// Operation is what a request asks for. Exactly one of its fields is set.
type Operation struct {
	Run        *Run        `json:"run,omitempty"`
	Session    *Session    `json:"session,omitempty"`
	Inspect    *Inspect    `json:"inspect,omitempty"`
	Javac      *Javac      `json:"javac,omitempty"`
	Dex        *Dex        `json:"dex,omitempty"`
	Dump       *Dump       `json:"dump,omitempty"`
	Classes    *Classes    `json:"classes,omitempty"`
	Verify     *Verify     `json:"verify,omitempty"`
	Info       *Info       `json:"info,omitempty"`
	Search     *Search     `json:"search,omitempty"`
	Sites      *Sites      `json:"sites,omitempty"`
	Compile    *Compile    `json:"compile,omitempty"`
	Precompile *Precompile `json:"precompile,omitempty"`
}

// Run runs a program's main method.
type Run struct {
	// MainClass is by default the manifest's, else the only class with a main method.
	MainClass string   `json:"mainClass,omitempty"`
	Args      []string `json:"args,omitempty"`
	// Replace is as in a Session.
	Replace string `json:"replace,omitempty"`
}

// Session serves calls of methods until the host has no more. They arrive as events of the topic host.NextCall.
type Session struct {
	// Replace lists the methods to replace, in the JSON that Replacements.java reads.
	Replace string `json:"replace,omitempty"`
}

// Inspect hands the loaded program to the engine's inspector, which may run it.
type Inspect Run

// Javac compiles the Java source among the files, and then that of further requests: see NextCompilation.
type Javac struct {
	// Image names an asset that is an app image of javac.
	Image string `json:"image,omitempty"`
}

// Dex converts the files to dex that any Android runtime can load, in Result.Data.
type Dex struct {
	// Name is that of the file to make. One that ends in .dex is a dex file, and any other a zip.
	// By default it is classes.dex if the classes fit in one, and else classes.zip.
	Name string `json:"name,omitempty"`
}

// Dump lists the classes and code of the files on stdout.
type Dump struct {
	// Smali gives the host a smali file for each class instead, through Written.
	Smali bool `json:"smali,omitempty"`
}

// Classes lists the classes of the files in Result.Classes.
type Classes struct{}

// Verify checks every method of the files, into Result.Verification.
type Verify struct{}

// Info describes the app among the files, in Result.Info.
type Info struct{}

// Search looks through the files' code, and gives Result.Matches. One of its fields is set.
type Search struct {
	// String is a part of the string constants to find, in either case.
	String *string `json:"string,omitempty"`
	// Uses is a pattern for the methods and fields whose uses are to be found.
	Uses string `json:"uses,omitempty"`
}

// Sites finds the calls of a method, with a recipe for each whose arguments are constants, in Result.Sites.
type Sites struct {
	Method string `json:"method"`
}

// Compile compiles methods and runs none. It gives Result.Compilation, and their code in Result.Data.
type Compile compile.Options

// Precompile makes an app image from the request's profile, and gives Result.Counts.
type Precompile struct {
	Filter vm.Filter `json:"filter"`
	// ISA asks for a zip in Result.Data, which holds the program and a sealed image for that instruction set.
	// Without one, the image is for the engine itself, and goes to the host's cache.
	ISA compile.ISA `json:"isa,omitempty"`
}
