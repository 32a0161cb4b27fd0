package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

const endlessRows = "WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c) "

// storageJob compiles a program of testdata/storage once, for all engines.
func storageJob(t *testing.T, name string) engines.Job {
	t.Helper()
	runtime := testenv.Must(dextab.New(t.Context(), dextab.Options{Platform: dextab.Android}))
	defer func() { testenv.Check(t, runtime.Close()) }()
	testenv.Check(t, runtime.Load("testdata/storage/"+name+".java"))
	job := engines.Job{MainClass: name, Platform: dextab.Android}
	for class, data := range testenv.Must(runtime.Compile(t.Context())) {
		job.Files = append(job.Files, engines.File{Name: class, Data: data})
	}
	return job
}

// scriptJob runs a statement for each line of its Stdin.
func scriptJob(t *testing.T) engines.Job {
	t.Helper()
	job := storageJob(t, "Script")
	job.Args = []string{"/tmp/script.db"}
	return job
}

// runScript spares wazero, which is slow to compile SQLite. TestDatabases has it do so.
func runScript(t *testing.T, engine string, job engines.Job) engines.Outcome {
	t.Helper()
	if engine == engines.Wazero {
		job.Tier = dextab.Interp
	}
	return run(t, engine, job)
}

// The expected output is that of SQLite compiled for x86-64, with FTS4 and its standard syntax.
func TestSQLiteAnswersAsItDoesNatively(t *testing.T) {
	job := scriptJob(t)
	want := ""
	for _, name := range []string{"script", "search"} {
		job.Stdin += testenv.Text(t, "testdata/storage/"+name+".sql")
		want += testenv.Text(t, "testdata/storage/"+name+"-output.txt")
	}
	onEachEngine(t, func(t *testing.T, engine string) { expect(t, runScript(t, engine, job), want, 0) })
}

func TestSQLiteTakesExpressionsAsDeepAsItsLimit(t *testing.T) {
	job := scriptJob(t)
	deep := func(depth int) string {
		return "SELECT length(column1" + strings.Repeat("||1", depth) + ") FROM (VALUES (''))\n"
	}
	job.Stdin = deep(990) + deep(1010)
	const want = "990\nandroid.database.sqlite.SQLiteException: Expression tree is too large"
	onEachEngine(t, func(t *testing.T, engine string) {
		if got := runScript(t, engine, job).Stdout; !strings.HasPrefix(got, want) {
			t.Errorf("got %.200s", got)
		}
	})
}

func TestDatabases(t *testing.T) {
	const sqlite = "android.database.sqlite.SQLite"
	job := storageJob(t, "Databases")
	onEachEngine(t, func(t *testing.T, engine string) {
		testenv.CheckOutcomes(t, run(t, engine, job).Stdout, map[string]string{
			"insert": "1",
			"constraint": sqlite + "ConstraintException: " +
				"UNIQUE constraint failed: t.name (code 2067 SQLITE_CONSTRAINT_UNIQUE)",
			"syntax": sqlite + "Exception: " +
				"no such table: absent (code 1 SQLITE_ERROR): , while compiling: SELECT * FROM absent",
			"no row":                 sqlite + "DoneException",
			"arguments":              "java.lang.IllegalArgumentException: Cannot bind argument at index 2",
			"cancel":                 "android.os.OperationCanceledException",
			"strict":                 "java.lang.IllegalArgumentException: Invalid token SELECT",
			"unicode":                "[Á, a c, ab, b, B, ю, Я]",
			"localized":              "[Á, Я]",
			"reals as text":          "[1.5, 100, 1.23457e+06, 1e-05]",
			"functions":              "[11éé]",
			"windows":                "20 4 300000",
			"huge row":               sqlite + "BlobTooBigException: Row too big to fit into CursorWindow",
			"new column":             "3",
			"nested failure":         "1",
			"reader waits":           "2",
			"reader beside a writer": "[2, 3, 4] [wal] true",
			"second writer":          sqlite + "DatabaseLockedException: database is locked (code 5 SQLITE_BUSY)",
			"closed":                 "java.lang.IllegalStateException: attempt to re-open an already-closed object",
			"corrupt":                "[android_metadata]",
			"missing":                sqlite + "CantOpenDatabaseException",
			"delete":                 "true false",
			"helper":                 "3 0",
		})
	})
}

func TestSQLiteReachesNothingOfTheHost(t *testing.T) {
	dir := t.TempDir()
	secret := filepath.Join(dir, "secret.db")
	testenv.Check(t, os.WriteFile(secret, nil, 0o644))
	const cannotOpen = "android.database.sqlite.SQLiteCantOpenDatabaseException: unable to open database"
	const noFunction = "android.database.sqlite.SQLiteException: no such function"
	attempts := map[string]string{
		"ATTACH '" + secret + "' AS a":                   cannotOpen,
		"ATTACH '../../.." + secret + "' AS a":           cannotOpen,
		"ATTACH 'file:" + secret + "?vfs=os' AS a":       cannotOpen,
		"ATTACH '/dev/stdin' AS a":                       cannotOpen,
		"VACUUM INTO '" + dir + "/copy.db'":              cannotOpen,
		"SELECT load_extension('" + secret + "')":        noFunction,
		"SELECT readfile('" + secret + "')":              noFunction,
		"SELECT writefile('" + dir + "/made', 'a text')": noFunction,
	}
	job := scriptJob(t)
	var want []string
	for sql, outcome := range attempts {
		job.Stdin += sql + "\n"
		want = append(want, outcome)
	}
	onEachEngine(t, func(t *testing.T, engine string) {
		got := strings.Split(runScript(t, engine, job).Stdout, "\n")
		for i, outcome := range want {
			if i >= len(got) || !strings.HasPrefix(got[i], outcome) {
				t.Fatalf("line %d of %q is not %q", i+1, got, outcome)
			}
		}
	})
	if entries := testenv.Must(os.ReadDir(dir)); len(entries) != 1 || testenv.Text(t, secret) != "" {
		t.Errorf("the host's folder has changed: %v", entries)
	}
}

func TestLimitsHoldForSQLite(t *testing.T) {
	job := scriptJob(t)
	onEachEngine(t, func(t *testing.T, engine string) {
		job := job
		job.HeapLimit = 24 << 20
		job.Fuel = 1_500_000
		job.Stdin = fmt.Sprint(
			"SELECT length(zeroblob(100000000) || 'more')\n",
			"SELECT 'still usable'\n",
			endlessRows, "SELECT count(*) FROM c\n",
		)
		got := runScript(t, engine, job)
		const want = "android.database.sqlite.SQLiteOutOfMemoryException: out of memory (code 7 SQLITE_NOMEM)\n" +
			"still usable\n"
		if got.Stdout != want || !strings.Contains(got.Failure, "ran out of fuel") {
			t.Errorf("got %q, and then %q", got.Stdout, got.Failure)
		}
	})
}
