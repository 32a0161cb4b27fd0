// Package protocol defines what an interface and an engine say to each other.
//
// An interface, such as the command or a page, sends a Request, and the engine answers with a Result.
// Meanwhile the engine makes Calls of its host. The types are the same whether the engine is in this
// process or in wasm, where they cross as JSON: see package remote.
//
// site/src/protocol holds them in TypeScript. After a change here, run `make generate`.
package protocol

import (
	"io/fs"

	"github.com/dextab/dextab/runtime/classlib/vfs"
)

// Request is one piece of work.
type Request struct {
	Operation Operation `json:"operation"`
	Files     []File    `json:"files"`
	// WorkingFiles puts each of Files in the program's working folder too, and takes those that are
	// not code as data. What the program writes there goes to the host, through Written.
	WorkingFiles bool      `json:"workingFiles,omitempty"`
	Settings     Settings  `json:"settings,omitzero"`
	Profiling    Profiling `json:"profiling,omitzero"`
	// Cache says that the host answers CacheGet and CachePut.
	Cache bool `json:"cache,omitempty"`
	// Seals says that the host answers Seal and Unseal.
	Seals bool `json:"seals,omitempty"`
	// Debug makes a fault in the compiler a Failure. Otherwise it is only counted, in Stats.
	Debug bool `json:"debug,omitempty"`
}

// File is a dex file, an archive, a class, a source file or a folder of them.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"-"`
	// IsFolder says that Folder stands in place of Data.
	IsFolder bool  `json:"isFolder,omitempty"`
	Folder   fs.FS `json:"-"`
	// Implied says that a manifest's Class-Path has added the file.
	Implied bool `json:"implied,omitempty"`
	// Followed lists the entries of the file's own Class-Path that have been added.
	Followed []string `json:"followed,omitempty"`
}

// Tier says when methods are compiled.
type Tier string

// The tiers.
const (
	TierAuto   Tier = "auto"   // once they are hot
	TierInterp Tier = "interp" // never
	TierJIT    Tier = "jit"    // each application method before it first runs
)

// Platform is what a program finds itself running on.
type Platform string

// The platforms.
const (
	PlatformJVM     Platform = "jvm"     // OpenJDK's answers
	PlatformAndroid Platform = "android" // Android's answers, with its framework as boot code
)

// Settings are the user's choices for a VM. The zero value of each is its default.
type Settings struct {
	// Platform is by default Android for an app, and for calls unless all of the code is jars and class files.
	Platform    Platform          `json:"platform,omitempty"`
	Tier        Tier              `json:"tier,omitempty"`
	HeapLimit   int64             `json:"heapLimit,omitempty"`
	Fuel        int64             `json:"fuel,omitempty"`
	OutputLimit int64             `json:"outputLimit,omitempty"`
	Seed        *int64            `json:"seed,omitempty"`
	Properties  map[string]string `json:"properties,omitempty"`
	Mounts      []Mount           `json:"mounts,omitempty"`
	// KeepsData says that the host answers OpenData and SaveData. One that has folders mounts those instead.
	KeepsData bool `json:"keepsData,omitempty"`
	// Screen is that of an Android device: its size in dp and its density, by default "411x823@2".
	Screen string `json:"screen,omitempty"`
	// Trace holds patterns for the methods whose calls are printed on stderr.
	Trace []string `json:"trace,omitempty"`
	// ReportsDex says that the host takes DexLoaded.
	ReportsDex bool `json:"reportsDex,omitempty"`
	// Assertions are java's flags, such as "-ea" and "-da:p...", in order.
	Assertions []string `json:"assertions,omitempty"`
	// EnablePreview lets source and programs use Java's preview features.
	EnablePreview bool `json:"enablePreview,omitempty"`
	// TimeZone is the IANA name of the host's zone. With a Seed the zone is UTC.
	TimeZone string `json:"timeZone,omitempty"`
	// TimeZoneOffset, in seconds east of UTC, stands in for a name that the library does not know.
	TimeZoneOffset int `json:"timeZoneOffset,omitempty"`
}

// Mount shows a tree of the host to the program.
type Mount struct {
	Path     string `json:"path"`
	ReadOnly bool   `json:"readOnly"`
	// Backend does not cross into wasm, where the host is asked instead, through UseMount.
	Backend vfs.Backend `json:"-"`
}

// Profiling says which profile a request starts from, and whether it wants one back.
type Profiling struct {
	// Text is a profile whose hot methods are to be compiled first.
	Text string `json:"text,omitempty"`
	// Name is what messages call that profile.
	Name string `json:"name,omitempty"`
	// Record asks for Result.Profile.
	Record bool `json:"record,omitempty"`
	// Learn asks for it only if precompiling it would pay.
	Learn bool `json:"learn,omitempty"`
}
