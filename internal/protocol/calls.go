package protocol

import (
	"io/fs"

	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/classlib/vfs"
	"github.com/dextab/dextab/runtime/core/host"
)

// The calls that any engine makes of its host. To add one, declare it here, and answer it in the root
// package (perform.go) and in the page (site/src/api). A call stops every Java thread until it is
// answered, so whatever may wait for a person is an event instead: see package host.
var (
	// CompileSources asks the host to compile the request's Java source. A wasm instance holds one VM, so
	// javac's is the host's to provide. The question is a key that changes whenever the answer may.
	CompileSources = Call[string, JavacResult]{"javac"}
	// NextCompilation gives the host the outcome of a Javac request. The answer is the next request, if any.
	NextCompilation = Call[JavacResult, *Request]{"javac.next"}
	// CacheGet asks for the entry that has a key. The answer is empty if there is none.
	CacheGet = Call[string, []byte]{"cache.get"}
	// CachePut offers an entry, whose name is its key.
	CachePut = Call[NamedData, None]{"cache.put"}
	// Seal asks the host to put its seal on an image. The name is the instruction set of its code.
	Seal = Call[NamedData, []byte]{"seal"}
	// Unseal asks for what a sealed image holds. The answer is empty if the seal is not the host's own.
	Unseal = Call[[]byte, []byte]{"unseal"}
	// UseMount carries a message of vfs.Remote to the host's vfs.Server.
	UseMount = Call[[]byte, []byte]{"mount"}
	// OpenData asks for all of an app's kept data, with each file whole. No other run can then have it.
	OpenData = Call[None, DataBatch]{"data.open"}
	// SaveData gives the host changes to that data. The answer says why they could not be stored, or is empty.
	SaveData = Call[DataBatch, string]{"data.save"}
	// Draw gives the host's player a buffer of drawing commands. Package screen describes it, and the answer.
	Draw = Call[[]byte, []byte]{"draw"}
	// Written gives the host a file that the request has made or changed.
	Written = Call[NamedData, None]{"written"}
	// DexLoaded gives the host a dex file that the program has given to a class loader, under a name to save it by.
	DexLoaded = Call[NamedData, None]{"dex"}
)

// The calls that only an engine in wasm makes, in place of Go's own.
var (
	// FetchRequest asks for the request to serve.
	FetchRequest = Call[None, *Request]{"request"}
	// FetchFile asks for the bytes of the request's next file.
	FetchFile = Call[None, []byte]{"file"}
	// ReadFolder lists a folder within one of the request's files.
	ReadFolder = Call[FolderPath, []FolderEntry]{"read-dir"}
	// ReadFile reads a file there.
	ReadFile = Call[FolderPath, []byte]{"read-file"}
	// FetchAsset asks for a file of the library.
	FetchAsset = Call[string, []byte]{"asset"}
	// Prefetch says that FetchAsset will be called with these names.
	Prefetch = Call[[]string, None]{"prefetch"}
	// Ask puts a question whose answer will be an event.
	Ask = Call[Question, None]{"ask"}
	// NextEvent takes the oldest event from the host's queue. If there is none, the answer has no topic.
	NextEvent = Call[None, Event]{"event"}
	// Finish reports the result.
	Finish = Call[Result, None]{"result"}
)

// JavacResult is the outcome of a Javac request.
type JavacResult struct {
	javac.Output
	// Refusal says why the files could not be given to the compiler.
	Refusal string `json:"refusal,omitempty"`
}

// NamedData is a file, or an entry of a cache.
type NamedData struct {
	Name string `json:"name"`
	Data []byte `json:"-"`
}

// DataBatch is a vfs.Batch on its way out of wasm, or in.
type DataBatch vfs.Batch

// Question is the arguments of host.Host.Ask.
type Question struct {
	Topic host.Topic `json:"topic"`
	Data  []byte     `json:"-"`
}

// Event is a host.Event on its way into wasm.
type Event host.Event

// FolderPath names something within a folder of the request.
type FolderPath struct {
	// File is the folder's index in Request.Files.
	File int    `json:"file"`
	Name string `json:"name"`
}

// FolderEntry describes a file or folder within one.
type FolderEntry struct {
	Name string      `json:"name"`
	Size int64       `json:"size"`
	Mode fs.FileMode `json:"mode"`
}

func (n *NamedData) payload() *[]byte { return &n.Data }
func (b *DataBatch) payload() *[]byte { return &b.Data }
func (q *Question) payload() *[]byte  { return &q.Data }
func (e *Event) payload() *[]byte     { return &e.Data }
func (r *Result) payload() *[]byte    { return &r.Data }
