// Apilist prints the exported API of the named packages, a fact to a line.
// Every change that could break a caller changes or removes a line.
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"log"
	"os"
	"regexp"
	"strings"
)

func main() {
	imports := importer.ForCompiler(token.NewFileSet(), "source", nil)
	for _, path := range os.Args[1:] {
		pkg, err := imports.Import(path)
		if err != nil {
			log.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				for _, fact := range facts(object) {
					fmt.Printf("%s.%s %s\n", pkg.Name(), name, fact)
				}
			}
		}
	}
}

func facts(object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s = %s", spell(object.Type()), object.Val().ExactString())}
	case *types.Var:
		return []string{"var " + spell(object.Type())}
	case *types.Func:
		return []string{spell(object.Type())}
	}
	t := object.Type()
	all := []string{"type " + spell(t.Underlying())}
	if s, ok := t.Underlying().(*types.Struct); ok {
		all = fieldFacts(s)
	}
	if types.Comparable(t) {
		all = append(all, "comparable")
	}
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if f := method.Obj(); f.Exported() {
			kind := "method"
			if types.NewMethodSet(t).Lookup(nil, f.Name()) == nil {
				kind = "pointer method"
			}
			all = append(all, fmt.Sprintf("%s %s%s", kind, f.Name(), strings.TrimPrefix(spell(f.Type()), "func")))
		}
	}
	return all
}

// fieldFacts pins the whole of a struct that callers may write without keys. One
// with an unexported field may gain fields, in any place.
func fieldFacts(s *types.Struct) []string {
	all := []string{"type struct"}
	for field := range s.Fields() {
		if field.Exported() {
			all = append(all, fmt.Sprintf("field %s %s", field.Name(), spell(field.Type())))
		}
	}
	if len(all) > s.NumFields() {
		all = append(all, "unkeyed "+spell(s))
	}
	return all
}

// parameterName matches a name in a signature, which no caller depends on.
var parameterName = regexp.MustCompile(`(\(|, )\w+ `)

func spell(t types.Type) string {
	return parameterName.ReplaceAllString(types.TypeString(t, (*types.Package).Name), "$1")
}
