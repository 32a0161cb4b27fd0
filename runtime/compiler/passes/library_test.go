package passes_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/compiler/passes"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// libraryMethods links the classes of java.base, and returns every stride'th method that has code.
func libraryMethods(t testing.TB, machine *vm.VM, stride int) (methods []*mirror.Method) {
	host := vmtest.NewHost(t)
	l := machine.Interpreter().Linker
	must := func(data []byte, err error) []byte {
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	index, err := library.Open(must(host.Asset(library.IndexName)))
	must(nil, err)
	count := 0
	for chunk := range index.ChunkCount() {
		file, err := dex.Open("chunk", must(host.Asset(index.ChunkName(chunk))))
		must(nil, err)
		for def := range file.NumClassDefs() {
			descriptor := file.Type(file.ClassDef(def).Class)
			name := descriptor[1:max(1, strings.LastIndexByte(descriptor, '/'))]
			if p, _ := index.FindPackage(name); p.Module != "java.base" {
				continue
			}
			var class *mirror.Class
			must(nil, machine.Fetching(func() (err error) {
				class, err = l.BootClass(descriptor)
				return err
			}))
			all := class.Methods.All()
			for i := range all {
				if all[i].CodeOffset != 0 {
					count++
					if count%stride == 0 || all[i].Decoded != 0 {
						methods = append(methods, &all[i])
					}
				}
			}
		}
	}
	return methods
}

// loopHeaders returns the dex pcs at which the outermost method of g polls in a loop.
func loopHeaders(g *hgraph.Graph) (pcs []uint32) {
	for _, l := range g.Loops {
		poll := l.Header.First
		if poll.Op == hgraph.SuspendCheck && poll.Pos == l.Header.Pos && !slices.Contains(pcs, poll.Pos.PC) {
			pcs = append(pcs, poll.Pos.PC)
		}
	}
	return pcs
}

var everyMethod = flag.Bool("every-method", false, "compile all of java.base, not a sample")

func TestJavaBasePassesTheChecker(t *testing.T) {
	stride := 16
	if *everyMethod {
		stride = 1
	} else if testing.Short() {
		stride = 200
	}
	machine := trained(t)
	g := hgraph.New()
	o := passes.New(builder.NewRuntime(machine.Interpreter().Linker))
	o.Check = true
	o.Vectors = true
	var headers []uint32
	o.Trace = func(pass string, g *hgraph.Graph) {
		if pass == "builder" && !g.OSR {
			headers = loopHeaders(g)
		}
	}
	failures := 0
	try := func(m *mirror.Method, compile func() error) {
		report := func(err error) {
			t.Error(err)
			failures++
			if failures == 10 {
				t.FailNow()
			}
		}
		defer func() {
			if fault := recover(); fault != nil {
				panic(fmt.Sprint(m, ": ", fault))
			}
		}()
		if err := compile(); err != nil {
			report(err)
		}
	}
	methods := libraryMethods(t, machine, stride)
	for i, m := range methods {
		// Every third method gets the catch edges and plain calls that follow failed speculation.
		o.Speculate = m.Decoded != 0
		o.Failed = func(hgraph.Pos, hgraph.Reason) bool { return i%3 == 0 }
		o.Baseline = i%5 == 0
		if o.Baseline {
			machine.Interpreter().Decode(m) // for it to count in
		}
		try(m, func() error { return o.Compile(g, m) })
		for _, pc := range headers {
			try(m, func() error { return o.CompileOSR(g, m, pc) })
		}
	}
	t.Logf("%d methods", len(methods))
	for stat, count := range o.Stats.All() {
		t.Logf("%8d %v", count, stat)
	}
}

// BenchmarkCompile compiles the methods that starting the library runs, with their profiles.
func BenchmarkCompile(b *testing.B) {
	machine := trained(b)
	methods := libraryMethods(b, machine, 1<<30)
	g := hgraph.New()
	o := passes.New(builder.NewRuntime(machine.Interpreter().Linker))
	o.Speculate = true
	o.Failed = func(hgraph.Pos, hgraph.Reason) bool { return false }
	b.ReportAllocs()
	nodes := 0
	for i := 0; b.Loop(); i++ {
		if err := o.Compile(g, methods[i%len(methods)]); err != nil {
			b.Fatal(err)
		}
		nodes += g.NumNodes()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(nodes), "ns/node")
}
