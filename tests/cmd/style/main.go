// Command style lists the lines of the given files that are too long, and the Go statements that do
// several things at once. It exits with 1 if there are any.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
	"strings"
	"unicode/utf8"
)

const (
	maxColumns = 120
	tabWidth   = 4
)

func main() {
	var complaints []string
	for _, path := range os.Args[1:] {
		text, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		found, err := check(path, string(text))
		if err != nil {
			log.Fatal(err)
		}
		complaints = append(complaints, found...)
	}
	for _, complaint := range complaints {
		fmt.Println(complaint)
	}
	if len(complaints) > 0 {
		os.Exit(1)
	}
}

func check(path, text string) (complaints []string, _ error) {
	for i, line := range strings.Split(text, "\n") {
		columns := utf8.RuneCountInString(line) + (tabWidth-1)*strings.Count(line, "\t")
		if columns > maxColumns {
			complaints = append(complaints, fmt.Sprintf("%s:%d: the line has %d columns", path, i+1, columns))
		}
	}
	if !strings.HasSuffix(path, ".go") {
		return complaints, nil
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for node := range ast.Preorder(file) {
		if fault := faultOf(node); fault != "" {
			complaints = append(complaints, fmt.Sprintf("%s:%d: %s", path, positions.Position(node.Pos()).Line, fault))
		}
	}
	return complaints, nil
}

func faultOf(node ast.Node) string {
	switch n := node.(type) {
	case *ast.IfStmt:
		if hidesWork(n.Init) {
			return "the header of the if hides a statement"
		}
	case *ast.SwitchStmt:
		if hidesWork(n.Init) {
			return "the header of the switch hides a statement"
		}
	case *ast.AssignStmt:
		if len(n.Rhs) > 2 {
			return "give each assignment a line of its own"
		}
	}
	return ""
}

// hidesWork allows a header to declare what it tests, or to call something for its error.
func hidesWork(init ast.Stmt) bool {
	assignment, ok := init.(*ast.AssignStmt)
	if !ok {
		return init != nil
	}
	last, ok := assignment.Lhs[len(assignment.Lhs)-1].(*ast.Ident)
	checksError := ok && last.Name == "err" && len(assignment.Rhs) == 1
	return assignment.Tok != token.DEFINE && !checksError
}
