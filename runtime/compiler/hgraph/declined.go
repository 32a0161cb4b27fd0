package hgraph

// Declined is why the compiler leaves a method to the interpreter on purpose, as when it is too
// large. Any other error from any stage of the compiler is a fault: a bug in dextab.
type Declined string

func (d Declined) Error() string { return string(d) }
