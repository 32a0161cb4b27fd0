// Package config describes a device, or the devices that a variant of a resource is for, and chooses
// among variants by Android's rules.
//
// A variant that contradicts the device is out. Of those that are left, the axes decide one after another,
// in the order of their constants, until one tells them apart.
package config

// Axis is one way in which devices differ.
type Axis uint8

// The axes, from the most important down. The locale comes after MNC. Their values are those of
// android.content.res.Configuration, each in the bits that it has in its field there.
const (
	MCC Axis = iota
	MNC
	Gender
	LayoutDirection
	SmallestWidthDp
	WidthDp
	HeightDp
	ScreenSize
	ScreenLong
	ScreenRound
	WideColor
	HDR
	Orientation
	UIMode
	Night
	Density
	Touchscreen
	KeysHidden
	NavigationHidden
	Keyboard
	Navigation
	WidthPixels
	HeightPixels
	Version
	NumAxes
)

// Values that the rules single out.
const (
	DensityMedium = 160 // what a variant without a density was drawn for
	DensityAny    = 0xfffe
	DensityNone   = 0xffff
	MNCZero       = 0xffff // since 0 means no network code

	screenNormal = 2
	keysExposed  = 1
	keysSoft     = 3
)

// Config is a device or a variant. An axis that is 0 is not stated, and the zero Config suits every device.
type Config struct {
	Locale Locale
	Axes   [NumAxes]uint16
}

// Changes is a set of aspects of a Config, as a resource table states on which a resource depends.
type Changes uint32

const localeChange Changes = 0x4

// axisFacts says how an axis is stored and written.
type axisFacts struct {
	offset int    // in the binary form
	mask   uint16 // over 0xff if it takes two bytes
	change Changes
	// names are its qualifiers, for the values 1, 2 and so on, counted in the mask's lowest bit.
	names []string
	// pattern is its qualifier if that holds a number.
	pattern string
}

var uiModes = []string{"", "desk", "car", "television", "appliance", "watch", "vrheadset"}

var axes = [NumAxes]axisFacts{
	MCC:              {4, 0xffff, 0x1, nil, "mcc%d"},
	MNC:              {6, 0xffff, 0x2, nil, "mnc%d"},
	Gender:           {19, 0x03, 0x20000, []string{"neuter", "feminine", "masculine"}, ""},
	LayoutDirection:  {28, 0xc0, 0x4000, []string{"ldltr", "ldrtl"}, ""},
	SmallestWidthDp:  {30, 0xffff, 0x2000, nil, "sw%ddp"},
	WidthDp:          {32, 0xffff, 0x200, nil, "w%ddp"},
	HeightDp:         {34, 0xffff, 0x200, nil, "h%ddp"},
	ScreenSize:       {28, 0x0f, 0x800, []string{"small", "normal", "large", "xlarge"}, ""},
	ScreenLong:       {28, 0x30, 0x800, []string{"notlong", "long"}, ""},
	ScreenRound:      {48, 0x03, 0x8000, []string{"notround", "round"}, ""},
	WideColor:        {49, 0x03, 0x10000, []string{"nowidecg", "widecg"}, ""},
	HDR:              {49, 0x0c, 0x10000, []string{"lowdr", "highdr"}, ""},
	Orientation:      {12, 0xff, 0x80, []string{"port", "land", "square"}, ""},
	UIMode:           {29, 0x0f, 0x1000, uiModes, ""},
	Night:            {29, 0x30, 0x1000, []string{"notnight", "night"}, ""},
	Density:          {14, 0xffff, 0x100, nil, "%ddpi"},
	Touchscreen:      {13, 0xff, 0x8, []string{"notouch", "stylus", "finger"}, ""},
	KeysHidden:       {18, 0x03, 0x20, []string{"keysexposed", "keyshidden", "keyssoft"}, ""},
	NavigationHidden: {18, 0x0c, 0x20, []string{"navexposed", "navhidden"}, ""},
	Keyboard:         {16, 0xff, 0x10, []string{"nokeys", "qwerty", "12key"}, ""},
	Navigation:       {17, 0xff, 0x40, []string{"nonav", "dpad", "trackball", "wheel"}, ""},
	WidthPixels:      {20, 0xffff, 0x200, nil, ""},
	HeightPixels:     {22, 0xffff, 0x200, nil, ""},
	Version:          {24, 0xffff, 0x400, nil, "v%d"},
}

// step returns the value of an axis's first name.
func (f *axisFacts) step() uint16 { return f.mask & -f.mask }

// Diff returns the aspects in which two configs differ.
func (c *Config) Diff(other *Config) (changes Changes) {
	if c.Locale != other.Locale {
		changes = localeChange
	}
	for axis := range NumAxes {
		if c.Axes[axis] != other.Axes[axis] {
			changes |= axes[axis].change
		}
	}
	return changes
}
