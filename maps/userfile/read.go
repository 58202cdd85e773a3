package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/dustin/go-humanize"
)

// Read returns a file's bytes, refusing folders, devices and anything over
// limit bytes. Its errors leave out the name, which a [Problem] supplies; a
// missing file is [fs.ErrNotExist].
func Read(fsys fs.FS, name string, limit int64) ([]byte, error) {
	tooLarge := fmt.Errorf("the file is larger than the limit of %s", humanize.IBytes(uint64(limit)))
	info, err := fs.Stat(fsys, name) // before opening, which would hang on a pipe
	switch {
	case err != nil:
		return nil, Cause(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("this is a folder or a device, not a file")
	case info.Size() > limit:
		return nil, tooLarge
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, Cause(err)
	}
	defer f.Close()
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(f, limit+1)); err != nil {
		return nil, Cause(err)
	}
	if int64(data.Len()) > limit {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

// ReadNamed is [Read] for a file that the user named themselves, and so follows
// links.
func ReadNamed(path string, limit int64) ([]byte, error) {
	return Read(os.DirFS(filepath.Dir(path)), filepath.Base(path), limit)
}

// Cause is an error without its path, which a [Problem] gives itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
