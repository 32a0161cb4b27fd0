package vfs

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"github.com/dextab/dextab/internal/testenv"
)

func want(t *testing.T, what string, got, wanted error) {
	t.Helper()
	if !errors.Is(got, wanted) {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func write(f *FS, name, text string) error {
	fd, err := f.Open(name, WriteOnly|Create|Truncate, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(f.Write(fd, []byte(text), Current), f.Close(fd))
}

func read(f *FS, name string) (string, error) {
	fd, err := f.Open(name, 0, 0)
	if err != nil {
		return "", err
	}
	p := make([]byte, 100)
	n, err := f.Read(fd, p, Current)
	return string(p[:n]), errors.Join(err, f.Close(fd))
}

func wantText(t *testing.T, f *FS, name, text string) {
	t.Helper()
	if got, err := read(f, name); got != text || err != nil {
		t.Errorf("%s holds %q, %v; want %q", name, got, err, text)
	}
}

// eachMount runs a test with a folder of the machine at /m, directly and as a wasm instance has it.
func eachMount(t *testing.T, readOnly bool, test func(t *testing.T, f *FS, dir string)) {
	for _, way := range []string{"direct", "remote"} {
		t.Run(way, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "shown")
			testenv.Check(t, os.Mkdir(dir, 0o755))
			host, err := OpenHost(dir)
			testenv.Check(t, err)
			mount := Mount{Path: "/m", Backend: host, ReadOnly: readOnly}
			server := &Server{Mounts: []Mount{mount}}
			if way == "remote" {
				mount = Mount{Path: "/m", Backend: Remote(0, server.Serve)}
			}
			f := New(time.Now, mount)
			test(t, f, dir)
			testenv.Check(t, errors.Join(f.CloseAll(), server.Close(), host.Close()))
		})
	}
}

func TestMemoryAndMountsBehaveAlike(t *testing.T) {
	eachMount(t, false, func(t *testing.T, f *FS, _ string) {
		for _, dir := range []string{"/tmp/", "/m/"} {
			testenv.Check(t, f.Change(Change{Op: Mkdir, Name: dir + "d", Perm: 0o777}))
			testenv.Check(t, write(f, dir+"d/a", "a long text"))
			testenv.Check(t, write(f, dir+"d/../d/./a", "short"))
			testenv.Check(t, f.Change(Change{Op: Link, From: dir + "d/a", Name: dir + "b"}))
			want(t, "mkdir twice", f.Change(Change{Op: Mkdir, Name: dir + "d"}), EEXIST)
			want(t, "remove full", f.Change(Change{Op: Remove, Name: dir + "d"}), ENOTEMPTY)
			want(t, "move into itself", f.Change(Change{Op: Rename, From: dir + "d", Name: dir + "d/e"}), EINVAL)
			want(t, "write a folder", write(f, dir+"d", ""), EISDIR)
			want(t, "write below a file", write(f, dir+"b/c", ""), ENOTDIR)
			want(t, "write in no folder", write(f, dir+"x/c", ""), ENOENT)
			testenv.Check(t, f.Change(Change{Op: Rename, From: dir + "d", Name: dir + "e"}))
			fd, err := f.Open(dir+"e/a", WriteOnly|Append, 0)
			testenv.Check(t, err)
			testenv.Check(t, f.Change(Change{Op: Remove, Name: dir + "e/a"}))
			testenv.Check(t, f.SetSize(fd, 6))
			testenv.Check(t, f.Write(fd, []byte("er"), Current))
			wantText(t, f, dir+"b", "short\x00er")
			if names, _ := f.List(dir); !slices.Equal(names, []string{"b", "e"}) {
				t.Errorf("%s lists %q", dir, names)
			}
		}
		want(t, "move between mounts", f.Change(Change{Op: Rename, From: "/m/b", Name: "/tmp/c"}), EXDEV)
		want(t, "remove a mount", f.Change(Change{Op: Remove, Name: "/m"}), EBUSY)
	})
}

func TestAMountCannotBeLeft(t *testing.T) {
	eachMount(t, false, func(t *testing.T, f *FS, dir string) {
		secret := filepath.Join(dir, "..", "secret")
		testenv.Check(t, os.WriteFile(secret, []byte("secret"), 0o644))
		testenv.Check(t, os.WriteFile(filepath.Join(dir, "public"), []byte("public"), 0o644))
		for name, target := range map[string]string{
			"up": "..", "relative": "../secret", "absolute": secret, "inside": "public", "loop": "loop",
		} {
			testenv.Check(t, os.Symlink(target, filepath.Join(dir, name)))
		}
		testenv.Check(t, f.Change(Change{Op: Symlink, From: "/m/../secret", Name: "/tmp/link"}))
		for _, name := range []string{
			"/m/../secret", "/m/up/secret", "/m/relative", "/m/absolute", "/tmp/link", secret,
		} {
			_, err := read(f, name)
			want(t, name, err, ENOENT)
		}
		testenv.Check(t, write(f, "/m/relative", "in memory"))
		if text, _ := os.ReadFile(secret); string(text) != "secret" {
			t.Errorf("the file outside holds %q", text)
		}
		wantText(t, f, "/m/inside", "public")
		want(t, "loop", write(f, "/m/loop", ""), ELOOP)
		want(t, "plant a link", f.Change(Change{Op: Symlink, From: secret, Name: "/m/new"}), EPERM)
	})
}

func TestReadOnlyHolds(t *testing.T) {
	eachMount(t, true, func(t *testing.T, f *FS, dir string) {
		testenv.Check(t, os.WriteFile(filepath.Join(dir, "a"), []byte("kept"), 0o644))
		f.Provide("/jdk/a", 4, func() ([]byte, error) { return []byte("kept"), nil })
		for _, dir := range []string{"/m/", "/jdk/"} {
			want(t, "write", write(f, dir+"a", ""), EROFS)
			want(t, "create", write(f, dir+"b", ""), EROFS)
			for _, c := range []Change{
				{Op: Mkdir, Name: dir + "d"}, {Op: Remove, Name: dir + "a"}, {Op: Chmod, Name: dir + "a", Perm: 0o777},
				{Op: Rename, From: dir + "a", Name: dir + "b"}, {Op: SetTimes, Name: dir + "a", Modified: time.Now()},
			} {
				want(t, c.Name, f.Change(c), EROFS)
			}
			want(t, "link out", f.Change(Change{Op: Link, From: dir + "a", Name: "/tmp/a"}), EXDEV)
			wantText(t, f, dir+"a", "kept")
		}
	})
}

func TestMountsOfOneFileAndOfAnFS(t *testing.T) {
	file := filepath.Join(t.TempDir(), "in.txt")
	testenv.Check(t, os.WriteFile(file, []byte("one"), 0o644))
	host, err := OpenHost(file)
	testenv.Check(t, err)
	tree := FromFS(fstest.MapFS{"d/a": {Data: []byte("two")}})
	f := New(time.Now, Mount{Path: "deep/data.txt", Backend: host}, Mount{Path: ".", Backend: tree})
	wantText(t, f, "/work/deep/data.txt", "one")
	wantText(t, f, "d/a", "two")
	want(t, "write", write(f, "d/a", ""), EROFS)
	if names, _ := f.List("."); !slices.Equal(names, []string{"d", "deep"}) {
		t.Errorf("listed %q", names)
	}
	testenv.Check(t, host.Close())
}

func TestAMountAtTheRootLeavesTheRuntimesFiles(t *testing.T) {
	f := New(time.Now, Mount{Path: "/", Backend: FromFS(fstest.MapFS{"jdk/a": {}, "b": {Data: []byte("mounted")}})})
	f.Provide("/jdk/a", 3, func() ([]byte, error) { return []byte("own"), nil })
	wantText(t, f, "/jdk/a", "own")
	wantText(t, f, "../b", "mounted")
}

func TestBounds(t *testing.T) {
	f := New(time.Now)
	fd, err := f.Open("big", ReadWrite|Create, 0o666)
	testenv.Check(t, err)
	testenv.Check(t, f.SetSize(fd, MaxMemoryBytes))
	testenv.Check(t, f.Change(Change{Op: Remove, Name: "big"}))
	want(t, "full", write(f, "small", "x"), ENOSPC)
	testenv.Check(t, f.Close(fd))
	testenv.Check(t, write(f, "small", "x"))
	for range MaxOpenFiles + 1 {
		_, err = f.Open("small", 0, 0)
	}
	want(t, "descriptors", err, EMFILE)
	for i := range MaxFiles {
		err = f.Change(Change{Op: Mkdir, Name: strconv.Itoa(i)})
	}
	want(t, "files", err, ENOSPC)
}

// fullDisk is a Backend whose files have their length, but no room for their bytes.
type fullDisk struct{ Backend }

type sparseFile struct{ File }

func (d fullDisk) Open(name string, flag Flag, perm fs.FileMode) (File, error) {
	file, err := d.Backend.Open(name, flag, perm)
	return sparseFile{file}, err
}

func (sparseFile) WriteAt([]byte, int64) (int, error) { return 0, ENOSPC }

func TestAMappingThatIsNotSavedIsReported(t *testing.T) {
	f := New(time.Now, Mount{Path: "/m", Backend: fullDisk{newMemory(time.Now)}})
	for _, name := range []string{"collected", "collected", "left", "unchanged"} {
		fd := testenv.Must(f.Open("/m/"+name, ReadWrite|Create, 0o666))
		memory := make([]byte, 4)
		testenv.Check(t, errors.Join(f.SetSize(fd, 4), f.Map(fd, memory, 0, true), f.Close(fd)))
		if name != "unchanged" {
			memory[0] = 1
		}
		if name == "collected" {
			f.Unmap(memory)
		}
	}
	const wanted = "the program's changes to /m/collected were not saved: No space left on device\n" +
		"the program's changes to /m/left were not saved: No space left on device"
	if err := f.CloseAll(); !errors.Is(err, ENOSPC) || err.Error() != wanted {
		t.Errorf("got %v", err)
	}
}

func TestMappingsAndDescriptorsAgree(t *testing.T) {
	eachMount(t, false, func(t *testing.T, f *FS, dir string) {
		testenv.Check(t, write(f, "/m/a", "0123456789"))
		fd, err := f.Open("/m/a", ReadWrite, 0)
		testenv.Check(t, err)
		memory := make([]byte, 6)
		testenv.Check(t, f.Map(fd, memory, 2, true))
		memory[0] = 'm'
		testenv.Check(t, f.Write(fd, []byte("ww"), 7))
		testenv.Check(t, f.Close(fd))
		wantText(t, f, "/m/a", "01m3456ww9")
		testenv.Check(t, f.CloseAll())
		if text, _ := os.ReadFile(filepath.Join(dir, "a")); string(text) != "01m3456ww9" || string(memory) != "m3456w" {
			t.Errorf("the file holds %q and the memory %q", text, memory)
		}
	})
}

func TestFilesTakeNoMoreMemoryThanTheHostHas(t *testing.T) {
	f := New(time.Now)
	f.SetSupply(func(size, held uint64) bool { return size+held <= 1000 })
	text := string(make([]byte, 500))
	testenv.Check(t, write(f, "first", text))
	want(t, "a second file", write(f, "second", text), ENOSPC)
	wantText(t, f, "second", "")
	testenv.Check(t, write(f, "first", "short"))
	testenv.Check(t, write(f, "second", text))
}
