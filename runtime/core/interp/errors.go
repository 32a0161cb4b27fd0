package interp

import (
	"fmt"
	"strconv"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

var (
	errStackOverflow = &request.Throw{Class: request.StackOverflowError}
	errOutOfMemory   = &request.Throw{Class: request.OutOfMemoryError, Message: "Java heap space"}

	// ErrNullPointer is for a use of null. Its message is worked out when it is asked for.
	ErrNullPointer error = &request.Throw{Class: request.NullPointerException}
	// ErrDivideByZero is for an integer division by zero.
	ErrDivideByZero error = &request.Throw{Class: request.ArithmeticException, Message: "/ by zero"}
	// ErrNotOwner is for a use of a monitor that the thread does not hold.
	ErrNotOwner error = &request.Throw{
		Class:   request.IllegalMonitorStateException,
		Message: "current thread is not owner",
	}
)

// IndexError is for an array index that is out of range.
func IndexError(index, length int32) error {
	text := strconv.AppendInt(append(make([]byte, 0, 64), "Index "...), int64(index), 10)
	text = strconv.AppendInt(append(text, " out of bounds for length "...), int64(length), 10)
	return &request.Throw{Class: request.ArrayIndexOutOfBoundsException, Message: string(text)}
}

// messageOf returns an exception's message in the platform's words. The errors above have HotSpot's.
func (in *Interpreter) messageOf(r *request.Throw) string {
	if !in.SpeaksAsART {
		return r.Message
	}
	switch r.Class {
	case request.ArithmeticException:
		if r == ErrDivideByZero { //nolint:errorlint // never wrapped
			return "divide by zero"
		}
	case request.ArrayIndexOutOfBoundsException:
		var index, length int32
		if _, err := fmt.Sscanf(r.Message, "Index %d out of bounds for length %d", &index, &length); err == nil {
			return fmt.Sprintf("length=%d; index=%d", length, index)
		}
	}
	return r.Message
}

// StoreError is for a store of an instance of c in an array that cannot hold it.
func StoreError(c *mirror.Class) error {
	return &request.Throw{Class: request.ArrayStoreException, Message: c.Name()}
}

// CastError is for a failed cast, in the platform's words.
func (in *Interpreter) CastError(from, to *mirror.Class) error {
	if last := &in.lastCast; last.from != from || last.to != to {
		*last = failedCast{from, to, in.describeCast(from, to)}
	}
	return in.lastCast.err
}

// failedCast keeps a message that takes long to make, for a program that fails the same cast again.
type failedCast struct {
	from, to *mirror.Class
	err      error
}

func (in *Interpreter) describeCast(from, to *mirror.Class) error {
	if in.SpeaksAsART {
		message := dex.PrettyType(from.Desc()) + " cannot be cast to " + dex.PrettyType(to.Desc())
		return &request.Throw{Class: request.ClassCastException, Message: message}
	}
	fromPlace, toPlace := in.placeOf(from), in.placeOf(to)
	places := from.Name() + " is in " + fromPlace + "; " + to.Name() + " is in " + toPlace
	if fromPlace == toPlace {
		places = from.Name() + " and " + to.Name() + " are in " + fromPlace
	}
	const format = "class %s cannot be cast to class %s (%s)"
	return request.Throwf(request.ClassCastException, format, from.Name(), to.Name(), places)
}

func (in *Interpreter) placeOf(c *mirror.Class) string {
	switch loader := c.Loader.Must(); loader.ID {
	case mirror.BootLoaderID:
		module := "java.base"
		if found, ok := in.Library.FindPackage(c.Package()); ok {
			module = found.Module
		}
		return "module " + module + " of loader 'bootstrap'"
	case mirror.AppLoaderID:
		return "unnamed module of loader 'app'"
	default:
		return "unnamed module of loader " + loader.Object.Must().Class().Name()
	}
}
