package dex

// Our own system annotations for what only a compiler reads of a class file. A dexer writes them so that
// source can be compiled against its output as against the class files.
const (
	// AnnotationMethodOrder has as its "value" a class's methods in the order of their declaration.
	AnnotationMethodOrder = "Ldextab/annotation/MethodOrder;"
	// AnnotationConstantValue has as its "value" that of an instance field which is a constant.
	AnnotationConstantValue = "Ldextab/annotation/ConstantValue;"
	// AnnotationDeprecated marks what is deprecated by its comment, and not by java.lang.Deprecated.
	AnnotationDeprecated = "Ldextab/annotation/Deprecated;"
)

// MethodOrder returns the indices of a class's methods in the order of their declaration, or nil if it is not known.
func (s AnnotationSet) MethodOrder() []uint32 {
	return s.indices(AnnotationMethodOrder, "value", ValueMethod)
}

// ConstantValue returns the value of an instance field, if it is known to be a constant.
func (s AnnotationSet) ConstantValue() (Value, bool) {
	return s.Element(AnnotationConstantValue, "value")
}
