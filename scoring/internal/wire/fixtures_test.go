package wire

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// A field that no fixture has is either new, and needs a new format, or could be lost with no test noticing.
func TestEveryStoredFieldIsInAnExportThatIsKept(t *testing.T) {
	paths, _ := filepath.Glob("../../../cmd/testdata/format*/*.json")
	var kept strings.Builder
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		kept.Write(data)
	}
	for _, name := range fieldNames(reflect.TypeFor[event3]()) {
		if !strings.Contains(kept.String(), `"`+name+`":`) {
			t.Errorf("no export has the field %q", name)
		}
	}
}

func fieldNames(form reflect.Type) (names []string) {
	switch form.Kind() {
	case reflect.Pointer, reflect.Slice:
		return fieldNames(form.Elem())
	case reflect.Struct:
		for field := range form.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
				names = append(names, name)
			}
			if field.IsExported() || field.Anonymous {
				names = append(names, fieldNames(field.Type)...)
			}
		}
	}
	return names
}
