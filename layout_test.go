package snake_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// People are told to look for these files by name.
func TestTheTopLevelKeepsItsFiles(t *testing.T) {
	for _, name := range []string{"go.mod", "go.sum", "doc.go", "README.md"} {
		assert.FileExists(t, name)
	}
	assert.DirExists(t, "examples")
	for name, want := range map[string][]string{
		"snake.go": {"Step", "Course", "Safe"},
		"board.go": {"Board", "Point", "Direction"},
		"rules.go": {"Rule", "StepFunc"},
		"rng.go":   {"WithSeed", "Seed", "Reseed", "RandomInt", "RandomCell", "dropApple"},
	} {
		assert.Subset(t, declaredIn(t, name), want, name)
	}
}

func declaredIn(t *testing.T, name string) (names []string) {
	file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
	require.NoError(t, err)
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			names = append(names, node.Name.Name)
		case *ast.TypeSpec:
			names = append(names, node.Name.Name)
		}
	}
	return names
}
