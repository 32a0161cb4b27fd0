package player

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"

	"github.com/dextab/dextab/screen"
)

const (
	maxRun      = 1 << 20 // UTF-16 units
	maxFeatures = 1 << 10 // bytes
	shapingCost = 256     // for each unit
	fontGrowth  = 8       // how many times its file a parsed font is taken to be
)

type typeface struct {
	face   *font.Face
	shaper *harfbuzz.Font
	// em is the size of one of the font's units.
	em float64
}

func (p *Player) defineFont(r *reader) {
	id := r.int()
	index := int(r.int())
	file := bytes.Clone(r.bytes())
	t := &typeface{}
	p.keep(id, t, fontGrowth*len(file))
	head, err := t.parse(file, index)
	if err != nil || len(head) < headSize {
		p.free(id)
		p.put(0)
		return
	}
	aspect := t.face.Describe().Aspect
	isItalic := int32(0)
	if aspect.Style == font.StyleItalic {
		isItalic = 1
	}
	p.put(max(int32(aspect.Weight), 1), isItalic)
	extents, _ := t.face.FontHExtents()
	down := func(offset int) float64 { return -t.em * float64(int16(binary.BigEndian.Uint16(head[offset:]))) }
	p.putFloats(down(headTop), -t.em*float64(extents.Ascender), -t.em*float64(extents.Descender), down(headBottom))
}

// Where the table "head" has the bounds of all glyphs.
const (
	headBottom = 38
	headTop    = 42
	headSize   = 54
)

// parse returns the table "head", or nothing if the file has no such font.
func (t *typeface) parse(file []byte, index int) ([]byte, error) {
	loaders, err := opentype.NewLoaders(bytes.NewReader(file))
	if err != nil || index < 0 || index >= len(loaders) {
		return nil, err
	}
	parsed, err := font.NewFont(loaders[index])
	if err != nil {
		return nil, err
	}
	t.face = font.NewFace(parsed)
	t.shaper = harfbuzz.NewFont(t.face)
	t.em = 1 / float64(parsed.Upem())
	return loaders[index].RawTable(opentype.MustNewTag("head"))
}

type glyph struct {
	id font.GID
	at point
}

// run is shaped text. Its lengths are in ems.
type run struct {
	*typeface
	player *Player
	glyphs []glyph
	// advances has the width of each cluster at its first UTF-16 unit.
	advances []float64
}

// readText returns the characters, and where each starts among the units.
func readText(r *reader) (text []rune, starts []int, units int) {
	units = r.count()
	if units > maxRun {
		refuse("a line of text may have %d characters", maxRun)
	}
	for i := range units {
		unit := r.int() & 0xffff
		if last := len(text) - 1; last >= 0 && utf16.DecodeRune(text[last], unit) != unicode.ReplacementChar {
			text[last] = utf16.DecodeRune(text[last], unit)
			continue
		}
		if unit == '\t' || unit == '\n' {
			unit = ' '
		} else if unicode.IsControl(unit) {
			unit = '\u200b' // It has no width.
		}
		text = append(text, unit)
		starts = append(starts, i)
	}
	return text, starts, units
}

func readFeatures(r *reader) (features []harfbuzz.Feature) {
	settings := r.bytes()
	if len(settings) > maxFeatures {
		refuse("font features may take %d bytes", maxFeatures)
	}
	for setting := range strings.SplitSeq(string(settings), ",") {
		if feature, err := harfbuzz.ParseFeature(strings.TrimSpace(setting)); err == nil { // As in CSS.
			features = append(features, feature)
		}
	}
	return features
}

func (p *Player) shape(r *reader) run {
	t := find[*typeface](p, r.int())
	features := readFeatures(r)
	letterSpacing := r.float()
	wordSpacing := r.float()
	text, starts, units := readText(r)
	p.spend(shapingCost * units)
	shaped := run{typeface: t, player: p, advances: make([]float64, units)}
	if units == 0 {
		return shaped
	}
	buffer := harfbuzz.NewBuffer()
	buffer.AddRunes(text, 0, len(text))
	buffer.GuessSegmentProperties()
	buffer.Shape(t.shaper, features)
	pen := letterSpacing / 2
	for i, info := range buffer.Info {
		place := buffer.Pos[i]
		at := point{pen + t.em*float64(place.XOffset), -t.em * float64(place.YOffset)}
		shaped.glyphs = append(shaped.glyphs, glyph{info.Glyph, at})
		advance := t.em * float64(place.XAdvance)
		endsCluster := i+1 == len(buffer.Info) || buffer.Info[i+1].Cluster != info.Cluster
		if endsCluster && advance+shaped.advances[starts[info.Cluster]] != 0 {
			advance += letterSpacing
		}
		if endsCluster && text[info.Cluster] == ' ' {
			advance += wordSpacing
		}
		shaped.advances[starts[info.Cluster]] += advance
		pen += advance
	}
	return shaped
}

var verbs = map[opentype.SegmentOp]screen.Verb{
	opentype.SegmentOpMoveTo: screen.VerbMove, opentype.SegmentOpLineTo: screen.VerbLine,
	opentype.SegmentOpQuadTo: screen.VerbQuad, opentype.SegmentOpCubeTo: screen.VerbCubic,
}

func (s run) outline() (shape path) {
	for _, g := range s.glyphs {
		outline, _ := s.face.GlyphData(g.id).(font.GlyphOutline)
		s.player.spend(16 * len(outline.Segments))
		if len(shape.steps)+len(outline.Segments) > maxPoints {
			refuse("a shape may have %d points", maxPoints)
		}
		for i, segment := range outline.Segments {
			next := step{verb: verbs[segment.Op]}
			for j, at := range segment.Args {
				next.points[j] = point{g.at.x + s.em*float64(at.X), g.at.y - s.em*float64(at.Y)}
			}
			shape.steps = append(shape.steps, next)
			if i+1 == len(outline.Segments) || outline.Segments[i+1].Op == opentype.SegmentOpMoveTo {
				shape.steps = append(shape.steps, step{verb: screen.VerbClose})
			}
		}
	}
	return shape
}

func (p *Player) measure(r *reader) {
	s := p.shape(r)
	missing := int32(0)
	var low, high point
	for _, g := range s.glyphs {
		if g.id == 0 {
			missing++
		}
		box, _ := s.face.GlyphExtents(g.id)
		if box.Width == 0 {
			continue
		}
		a := point{g.at.x + s.em*float64(box.XBearing), g.at.y - s.em*float64(box.YBearing)}
		b := point{a.x + s.em*float64(box.Width), a.y - s.em*float64(box.Height)}
		if low == high {
			low = a
			high = b
		}
		low = point{min(low.x, a.x), min(low.y, a.y)}
		high = point{max(high.x, b.x), max(high.y, b.y)}
	}
	p.put(int32(len(s.glyphs)), missing)
	p.putFloats(low.x, low.y, high.x, high.y)
	p.putFloats(s.advances...)
}
