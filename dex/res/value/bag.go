package value

// A bag is a resource that holds several values, each under a key. A style's keys are attributes.
// The other kinds of bag use these.
const (
	// An attribute's bag holds its Format, any bounds, and the number of each name of an enum or a flag.
	KeyFormat ID = 0x01000000
	KeyMin    ID = 0x01000001
	KeyMax    ID = 0x01000002

	// A plural's bag holds a text for each quantity that its language tells apart.
	KeyOther ID = 0x01000004
	KeyZero  ID = 0x01000005
	KeyOne   ID = 0x01000006
	KeyTwo   ID = 0x01000007
	KeyFew   ID = 0x01000008
	KeyMany  ID = 0x01000009

	// KeyFirstElement is the key of an array's first element. The others count on from it.
	KeyFirstElement ID = 0x02000000
)

// Format is the set of the kinds of value that an attribute takes.
type Format uint32

// The kinds of value.
const (
	FormatReference Format = 1 << iota
	FormatString
	FormatInteger
	FormatBoolean
	FormatColor
	FormatFloat
	FormatDimension
	FormatFraction

	FormatAny   Format = 0xffff
	FormatEnum  Format = 1 << 16
	FormatFlags Format = 1 << 17
)
