package natives_test

// The tests of the registry count the natives of these packages too.
import _ "github.com/dextab/dextab/runtime/vm/session"
