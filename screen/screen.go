// Package screen defines the drawing commands, which a program writes into a buffer and a host's player plays.
//
// A buffer is a series of little-endian words of 32 bits, each an integer or a float. A command is its Op, the
// number of words that follow, and those words. The comments below list them, with these compound values:
//
//	bytes   a count of bytes, and the bytes, padded to a whole word
//	text    a count of UTF-16 units, and a word for each
//	rect    left, top, right, bottom
//	matrix  nine floats, row by row
//	colour  ARGB, not premultiplied. The pixels of an image are ARGB too, but premultiplied
//	path    a mask of EvenOdd and Inverse, a count of verbs, and each Verb with its points
//	run     a font, bytes that list OpenType features, letter spacing and word spacing in ems, text
//	paint   a colour, a Blend, whether to smooth edges, a Shader, a Filter, a Blur
//
// The player keeps images, fonts, lists, nodes and canvases under ids that the program chooses, so a frame holds
// only what has changed. It only fills shapes: the program turns strokes and dashes into outlines.
//
// This package has no player, so that the wasm builds can import it: see package player.
package screen

// Op says what a command does.
type Op int32

// The commands that keep objects or ask questions. A list cannot hold them.
const (
	OpImage   Op = iota // id, width, height, Format, and all pixels, or none for a blank image
	OpFont              // id, index, bytes. Answer: 0; or weight, italic, and top, ascent, descent, bottom in ems
	OpList              // id, drawing commands
	OpNode              // id, list, matrix, alpha, z, two shadow colours, outline, clips to it, has a clip, rect, Layer
	OpFree              // id
	OpTarget            // canvas, image. Drawing now goes there, with the matrix and clip that the canvas last had
	OpRead              // image. Answer: its pixels
	OpMeasure           // run. Answer, in ems: glyphs, missing glyphs, the rect of the ink, an advance for each unit
	OpOutline           // run. Answer: a path, in ems
	OpDecode            // wants pixels, bytes. Answer: a Codec, and unless it is none: width, height, colours
	OpEncode            // image, Codec, quality. Answer: bytes
)

// The drawing commands.
const (
	OpSave      Op = iota + 32 // nothing
	OpSaveLayer                // rect, paint
	OpRestore                  // nothing
	OpMatrix                   // matrix, which replaces the last one. In a list it is relative to the list's place
	OpClip                     // whether to smooth edges, path
	OpFill                     // paint, path
	OpText                     // paint, a matrix from ems, run
	OpDrawList                 // list
	OpDrawNode                 // node
	OpReorder                  // whether raised nodes now cast shadows, and wait to be drawn in the order of their z
)

// Status is the first word of an answer. The second is the work done, in pixels or the like.
type Status int32

// The statuses. After a refusal comes its cause, as UTF-8.
const (
	StatusPlayed Status = iota
	StatusRefused
)

// Verb is a step of a path.
type Verb int32

// The verbs, which have 1, 1, 2, 3 and 0 points.
const (
	VerbMove Verb = iota
	VerbLine
	VerbQuad
	VerbCubic
	VerbClose
)

// What a path's inside is, if not all that it winds around.
const (
	EvenOdd = 1
	Inverse = 2
)

// Format says what an image keeps of a pixel.
type Format int32

// The formats.
const (
	FormatColor Format = iota
	FormatOpaque
	FormatAlpha // It is drawn in the paint's colour.
)

// Shader gives each point a colour. All but the first are followed by a matrix, and then as listed.
// Stops are a Tile, a count, and a position and a colour for each.
type Shader int32

// The shaders.
const (
	ShaderNone    Shader = iota
	ShaderLinear         // two points, stops
	ShaderRadial         // two circles as x, y and radius, stops
	ShaderSweep          // centre, stops
	ShaderImage          // image, the rect to use of it in whole pixels, two Tiles, whether to interpolate
	ShaderCompose        // Blend, the shader beneath, the shader above
)

// Tile says what a shader has beyond its edge.
type Tile int32

// The ways to tile.
const (
	TileClamp Tile = iota
	TileRepeat
	TileMirror
	TileDecal
)

// Filter changes the colours that are drawn.
type Filter int32

// The filters.
const (
	FilterNone   Filter = iota
	FilterBlend         // colour, Blend
	FilterMatrix        // four rows of five floats, for channels from 0 to 255
)

// Blur softens a shape. All but the first are followed by a standard deviation.
type Blur int32

// The blurs.
const (
	BlurNone Blur = iota
	BlurNormal
	BlurSolid
	BlurOuter
	BlurInner
)

// Layer says when a node is drawn aside, and then blended as one picture.
type Layer int32

// The choices.
const (
	LayerIfTranslucent Layer = iota
	LayerAlways              // paint
)

// Codec is a format of image files.
type Codec int32

// The codecs.
const (
	CodecNone Codec = iota
	CodecPNG
	CodecJPEG
	CodecWebP
	CodecGIF
	CodecBMP
)

// Blend says how a colour is put on another, as in the W3C's Compositing and Blending.
type Blend int32

// The blend modes, in the order of android.graphics.BlendMode.
const (
	BlendClear Blend = iota
	BlendSrc
	BlendDst
	BlendSrcOver
	BlendDstOver
	BlendSrcIn
	BlendDstIn
	BlendSrcOut
	BlendDstOut
	BlendSrcAtop
	BlendDstAtop
	BlendXor
	BlendPlus
	BlendModulate
	BlendScreen
	BlendOverlay
	BlendDarken
	BlendLighten
	BlendColorDodge
	BlendColorBurn
	BlendHardLight
	BlendSoftLight
	BlendDifference
	BlendExclusion
	BlendMultiply
	BlendHue
	BlendSaturation
	BlendColor
	BlendLuminosity
)
