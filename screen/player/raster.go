package player

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/dextab/dextab/screen"
)

// mask says how much of each pixel is covered. With no values, all of its area is, wholly.
type mask struct {
	area   image.Rectangle
	values []uint8
}

func (m *mask) at(x, y int) uint32 {
	if m.values == nil {
		return 255
	}
	return uint32(m.values[(y-m.area.Min.Y)*m.area.Dx()+x-m.area.Min.X])
}

func size(area image.Rectangle) int { return area.Dx() * area.Dy() }

// linesPerPixel is how many levels of smoothing an edge has that is nearly level.
const linesPerPixel = 16

type crossing struct {
	x       float64
	winding int
}

// rasterize finds what a polygon covers within a limit. (golang.org/x/image/vector has no even-odd rule, and
// is not exact where a shape overlaps itself, as every stroke does.)
//
// It lays level lines through each row of pixels. The edges that cross a line, taken from left to right, say where
// the line is inside. A stretch from x = 1.25 to 4 covers 0.75 of pixel 1, and all of 2 and 3. Only the changes
// from pixel to pixel are noted (+0.75 at 1, +0.25 at 2, -1 at 4), and one running sum finishes the row.
func (p *Player) rasterize(g polygon, limit image.Rectangle, isSmooth bool) mask {
	p.spend(16 * len(g.edges))
	if box, isBox := g.asPixels(isSmooth); isBox {
		return mask{area: box.Intersect(limit)}
	}
	isInverse := g.rule&screen.Inverse != 0
	area := limit
	if !isInverse {
		area = g.bounds().Intersect(limit)
	} else if len(g.edges) == 0 {
		return mask{area: area}
	}
	lines := 1
	if isSmooth {
		lines = linesPerPixel
	}
	inside := -1 // the bits of a winding number that count
	if g.rule&screen.EvenOdd != 0 {
		inside = 1
	}
	width := area.Dx()
	covered := mask{area, make([]uint8, size(area))}
	changes := make([]float64, width+2)
	slices.SortFunc(g.edges, func(a, b edge) int { return cmp.Compare(a.top.y, b.top.y) })
	scan := scanner{waiting: g.edges}
	for row := range area.Dy() {
		clear(changes)
		for line := range lines {
			crossings := scan.cross(float64(area.Min.Y+row) + (float64(line)+0.5)/float64(lines))
			p.spend(4 * len(crossings))
			winding := 0
			for _, c := range crossings {
				wasInside := winding&inside != 0
				winding += c.winding
				if wasInside == (winding&inside != 0) {
					continue
				}
				x := within(c.x-float64(area.Min.X), 0, float64(width))
				if !isSmooth {
					x = math.Floor(x + 0.5)
				}
				change := 255 / float64(lines)
				if wasInside {
					change = -change
				}
				pixel, part := math.Modf(x)
				changes[int(pixel)] += change * (1 - part)
				changes[int(pixel)+1] += change * part
			}
		}
		p.spend(width)
		sum := 0.5
		for x, change := range changes[:width] {
			sum += change
			covered.values[row*width+x] = uint8(sum)
			if isInverse {
				covered.values[row*width+x] ^= 255
			}
		}
	}
	return covered
}

// scanner moves a level line down through edges, which wait in the order of their tops.
type scanner struct {
	waiting, active []edge
	crossings       []crossing
}

func (s *scanner) cross(y float64) []crossing {
	for len(s.waiting) > 0 && s.waiting[0].top.y <= y {
		s.active = append(s.active, s.waiting[0])
		s.waiting = s.waiting[1:]
	}
	s.active = slices.DeleteFunc(s.active, func(e edge) bool { return e.bottom.y <= y })
	s.crossings = s.crossings[:0]
	for _, e := range s.active {
		at := e.top.towards(e.bottom, (y-e.top.y)/(e.bottom.y-e.top.y))
		s.crossings = append(s.crossings, crossing{at.x, e.winding})
	}
	slices.SortFunc(s.crossings, func(a, b crossing) int { return cmp.Compare(a.x, b.x) })
	return s.crossings
}

// maxSigma bounds how far beyond the clip a blur looks.
const maxSigma = 128

// blurred is rasterize with a blur. Three passes of a box each way come within a few percent of a Gaussian.
func (p *Player) blurred(g polygon, limit image.Rectangle, style screen.Blur, sigma float64) mask {
	sigma = within(sigma, 0, maxSigma)
	// A box of radius r has a variance of r(r+1)/3, and variances add. Some boxes are one wider, to come nearest.
	radius := int(math.Sqrt(sigma*sigma+0.25) - 0.5)
	wider := int(math.Round(3 * (sigma*sigma - float64(radius*(radius+1))) / float64(2*radius+2)))
	reach := 3*radius + wider
	area := limit.Inset(-reach)
	if g.rule&screen.Inverse == 0 {
		area = area.Intersect(g.bounds().Inset(-reach))
	}
	if limit.Empty() || area.Empty() {
		return mask{}
	}
	sharp := mask{area, make([]uint8, size(area))}
	drawn := p.rasterize(g, area, true)
	for y := drawn.area.Min.Y; y < drawn.area.Max.Y; y++ {
		for x := drawn.area.Min.X; x < drawn.area.Max.X; x++ {
			sharp.values[(y-area.Min.Y)*area.Dx()+x-area.Min.X] = uint8(drawn.at(x, y))
		}
	}
	soft := slices.Clone(sharp.values)
	turned := make([]uint8, len(soft))
	for pass := range 3 {
		p.spend(2 * len(soft))
		if pass == 3-wider {
			radius++
		}
		boxBlur(turned, soft, area.Dx(), radius)
		boxBlur(soft, turned, area.Dy(), radius)
	}
	for i, inside := range sharp.values {
		shared := uint8(uint32(inside) * uint32(soft[i]) / 255)
		switch style {
		case screen.BlurSolid:
			soft[i] += inside - shared
		case screen.BlurOuter:
			soft[i] -= shared
		case screen.BlurInner:
			soft[i] = shared
		}
	}
	return mask{area, soft}
}

// boxBlur averages along rows, and writes them as columns, so that a second call does the other direction.
func boxBlur(into, from []uint8, width, radius int) {
	height := len(from) / width
	for y := range height {
		row := from[y*width:][:width]
		sum := radius
		for x := -radius; x < width; x++ {
			if x+radius < width {
				sum += int(row[x+radius])
			}
			if x > radius {
				sum -= int(row[x-radius-1])
			}
			if x >= 0 {
				into[x*height+y] = uint8(sum / (2*radius + 1))
			}
		}
	}
}
