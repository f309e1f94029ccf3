//go:build !js

package web

import (
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/snake/internal/app/setup"
	"github.com/stretchr/testify/assert"
)

// TestSurface lists what clients may rely on. With -v it prints the list, for .ci/api.
func TestSurface(t *testing.T) {
	var lines []string
	for _, pattern := range slices.Sorted(maps.Keys(testServer(t).routes())) {
		if !slices.Contains([]string{"turns", "stroke", "solve"}, path.Base(pattern)) { // those are the page's own
			lines = append(lines, "route "+pattern)
		}
	}
	lines = slices.Concat(lines,
		[]string{"json event.hello.id string"},
		jsonFields("setup", reflect.TypeFor[setup.Choice]()),
		jsonFields("refusal", reflect.TypeFor[refusal]()))

	assert.Subset(t, lines, []string{
		"route POST /games/{id}/command", "json setup.keys{} string", "json setup.level string", "json refusal.field string",
	})
	if testing.Verbose() {
		for _, line := range lines {
			fmt.Println("surface:", line)
		}
	}
}

func jsonFields(path string, t reflect.Type) (lines []string) {
	switch t.Kind() {
	case reflect.Pointer:
		return jsonFields(path, t.Elem())
	case reflect.Slice:
		return jsonFields(path+"[]", t.Elem())
	case reflect.Map:
		return jsonFields(path+"{}", t.Elem())
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(t) {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
				lines = append(lines, jsonFields(path+"."+name, field.Type)...)
			}
		}
		return lines
	case reflect.Int, reflect.Float64:
		return []string{"json " + path + " number"}
	}
	return []string{"json " + path + " " + t.Kind().String()}
}
