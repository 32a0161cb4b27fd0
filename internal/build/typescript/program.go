package main

import (
	"cmp"
	"errors"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// program is the Go source that declares the types.
type program struct {
	packages map[string]*packages.Package
	// docs holds the comment of each type, field and variable, by the position of its name.
	docs map[token.Pos]string
}

// declaring lists the packages that are read from source, which those that only pass types on need not be.
var declaring = []string{
	"./internal/protocol", "./internal/compile", "./internal/inspect", "./internal/inspect/dexmap",
	"./runtime/tools/...", "./runtime/vm", "./runtime/classlib/javac", "./runtime/core/host",
}

func load(root string) (*program, error) {
	const mode = packages.NeedName | packages.NeedTypes | packages.NeedTypesInfo | packages.NeedSyntax |
		packages.NeedImports
	loaded, err := packages.Load(&packages.Config{Mode: mode, Dir: root}, declaring...)
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("the Go packages have errors")
	}
	p := &program{packages: map[string]*packages.Package{}, docs: map[token.Pos]string{}}
	for _, pkg := range loaded {
		p.packages[pkg.PkgPath] = pkg
		for _, file := range pkg.Syntax {
			p.addDocs(file)
		}
	}
	return p, nil
}

func (p *program) addDocs(file *ast.File) {
	for node := range ast.Preorder(file) {
		switch n := node.(type) {
		case *ast.GenDecl:
			for _, spec := range n.Specs {
				switch s := spec.(type) {
				case *ast.TypeSpec:
					p.docs[s.Name.Pos()] = cmp.Or(s.Doc.Text(), n.Doc.Text())
				case *ast.ValueSpec:
					p.docs[s.Names[0].Pos()] = s.Doc.Text()
				}
			}
		case *ast.Field:
			if len(n.Names) > 0 {
				p.docs[n.Names[0].Pos()] = cmp.Or(n.Doc.Text(), n.Comment.Text())
			}
		}
	}
}

// lookUp finds a type by a name such as "debug.Value". One that is absent gives the invalid type.
func (p *program) lookUp(qualified string) types.Type {
	packageName, name, _ := strings.Cut(qualified, ".")
	for _, pkg := range p.packages {
		if found := pkg.Types.Scope().Lookup(name); found != nil && pkg.Name == packageName {
			return found.Type()
		}
	}
	return types.Typ[types.Invalid]
}

// call is a variable of the type protocol.Call.
type call struct {
	variable         types.Object
	name             string
	question, answer types.Type
}

// callsOf returns the calls that a package declares, in the order of its source.
func (p *program) callsOf(path string) (calls []call) {
	pkg := p.packages[path]
	for _, initializer := range pkg.TypesInfo.InitOrder {
		variable := initializer.Lhs[0]
		named, ok := variable.Type().(*types.Named)
		if !ok || qualifiedName(named) != "protocol.Call" {
			continue
		}
		name := initializer.Rhs.(*ast.CompositeLit).Elts[0]
		if keyed, ok := name.(*ast.KeyValueExpr); ok {
			name = keyed.Value
		}
		text := constant.StringVal(pkg.TypesInfo.Types[name].Value)
		calls = append(calls, call{variable, text, named.TypeArgs().At(0), named.TypeArgs().At(1)})
	}
	return calls
}

// constantsOf returns the values of the constants that have a named type, sorted.
func constantsOf(named *types.Named) (values []constant.Value) {
	scope := named.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && types.Identical(c.Type(), named) {
			values = append(values, c.Val())
		}
	}
	slices.SortFunc(values, func(a, b constant.Value) int { return cmp.Compare(a.ExactString(), b.ExactString()) })
	return values
}

// qualifiedName returns a name such as "debug.Value".
func qualifiedName(named *types.Named) string {
	if named.Obj().Pkg() == nil { // as for error
		return named.Obj().Name()
	}
	return named.Obj().Pkg().Name() + "." + named.Obj().Name()
}
