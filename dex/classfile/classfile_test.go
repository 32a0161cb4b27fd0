package classfile_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/testenv"
)

func sample(t testing.TB) []byte {
	return testenv.Must(os.ReadFile(filepath.Join(testenv.JavacSource(t, `import java.util.function.*;
@Deprecated(since = "1")
public record Main<T>(T item, long size) implements Cloneable {
    static final double HALF = 0.5;
    synchronized Object m(int n, boolean[][] flags) throws Exception {
        int[] table = {1, 2, 3};
        try {
            for (long i = 0; i < size; i++)
                switch (table[n]) {
                    case 1, 2: n += flags[n][0] ? 1 : 300;
                    case 900: break;
                    default: return new int[n][2];
                }
        } finally { n++; }
        int k = n;
        return (IntFunction<String> & java.io.Serializable) x -> item + " and " + (x + k);
    }
}`), "Main.class")))
}

func TestParse(t *testing.T) {
	c := testenv.Must(classfile.Parse(sample(t)))
	m := c.Method("m", "(I[[Z)Ljava/lang/Object;")
	got := []string{
		c.Name, c.Super, c.Interfaces[0], c.SourceFile, c.RecordComponents[0].Signature,
		c.Annotation("Ljava/lang/Deprecated;").Elements[0].Value.Text,
		m.Exceptions[0],
		m.Code.Variables[len(m.Code.Variables)-1].Name,
	}
	want := []string{
		"LMain;", "Ljava/lang/Record;", "Ljava/lang/Cloneable;", "Main.java", "TT;",
		"1", "Ljava/lang/Exception;", "k",
	}
	if !slices.Equal(got, want) || c.Field("HALF", "D").Value.Bits != 0x3fe<<52 {
		t.Errorf("got %q, want %q", got, want)
	}
}

// flagsFault matches a complaint about access flags. Those are copied as they are, for Validate to judge.
var flagsFault = regexp.MustCompile(`class \d+: .*(flag|more than one of|abstract|constructor|static initialiser)`)

// convertFully checks that whatever is converted without an error is a well-formed dex file.
func convertFully(t *testing.T, data []byte) {
	class, err := classfile.Parse(data)
	if err != nil {
		return
	}
	classes, err := dexer.Convert(class)
	if err != nil {
		return
	}
	if out, err := writer.Write(classes); err == nil {
		err := testenv.Must(dex.Open("converted", out)).Validate()
		if err != nil && !flagsFault.MatchString(err.Error()) {
			t.Fatal(err)
		}
	}
}

func TestDamageIsRefusedOrHarmless(t *testing.T) {
	clean := sample(t)
	for i := range clean {
		if _, err := classfile.Parse(clean[:i]); err == nil || i >= 4 && !strings.Contains(err.Error(), "truncated") {
			t.Fatalf("cut to %d bytes: %v", i, err)
		}
		damaged := bytes.Clone(clean)
		damaged[i]++
		convertFully(t, damaged)
	}
}

func FuzzClass(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(convertFully)
}
