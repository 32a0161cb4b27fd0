package player

import (
	"image"
	"math"
	"sort"

	"github.com/dextab/dextab/screen"
)

// shader gives the colour at a point of the target.
type shader func(point) color

type paint struct {
	color    color
	blend    screen.Blend
	isSmooth bool
	// shader and filter may be nil.
	shader shader
	filter func(color) color
	blur   screen.Blur
	sigma  float64
	// cost is the work for one pixel.
	cost int
}

// maxShaders bounds the tree of shaders in one paint.
const maxShaders = 64

func plainPaint(c color) paint { return paint{color: c, blend: screen.BlendSrcOver, isSmooth: true} }

func (p *Player) readPaint(r *reader, m matrix) paint {
	made := paint{color: r.color(), blend: choice(r, screen.BlendLuminosity), isSmooth: r.bool()}
	made.shader = p.readShader(r, m, &made)
	made.filter = readFilter(r)
	made.blur = choice(r, screen.BlurInner)
	if made.blur != screen.BlurNone {
		made.sigma = r.float() * m.scale()
	}
	return made
}

func (b *paint) at(x, y int) color {
	c := b.color
	if b.shader != nil {
		c = b.shader(point{float64(x) + 0.5, float64(y) + 0.5}).by(c.a)
	}
	if b.filter != nil {
		c = b.filter(c)
	}
	return c
}

func readFilter(r *reader) func(color) color {
	switch choice(r, screen.FilterMatrix) {
	case screen.FilterBlend:
		tint := r.color()
		mode := choice(r, screen.BlendLuminosity)
		return func(c color) color { return blend(mode, tint, c) }
	case screen.FilterMatrix:
		var m [20]float64
		for i := range m {
			m[i] = r.float()
		}
		return func(c color) color {
			c = c.unpremultiplied()
			row := func(i int) float64 {
				return within(m[i]*c.r+m[i+1]*c.g+m[i+2]*c.b+m[i+3]*c.a+m[i+4]/255, 0, 1)
			}
			return color{row(0), row(5), row(10), row(15)}.premultiplied()
		}
	}
	return nil
}

func (p *Player) readShader(r *reader, m matrix, owner *paint) shader {
	kind := choice(r, screen.ShaderCompose)
	if kind == screen.ShaderNone {
		return nil
	}
	owner.cost++
	if owner.cost > maxShaders {
		refuse("a paint may have %d shaders", maxShaders)
	}
	m = m.times(r.matrix())
	var local shader
	switch kind {
	case screen.ShaderCompose:
		mode := choice(r, screen.BlendLuminosity)
		beneath := p.readShader(r, m, owner)
		above := p.readShader(r, m, owner)
		if beneath == nil || above == nil {
			refuse("a composed shader lacks a part")
		}
		return func(at point) color { return blend(mode, above(at), beneath(at)) }
	case screen.ShaderImage:
		local = p.readImageShader(r, owner.color.unpremultiplied())
	default:
		position := readPosition(kind, r)
		ramp := readStops(r)
		local = func(at point) color { return ramp(position(at)) }
	}
	inverse := m.inverse()
	return func(at point) color { return local(inverse.apply(at)) }
}

// readPosition returns how far along a gradient a point is. That is not a number where the gradient has no colour.
func readPosition(kind screen.Shader, r *reader) func(point) float64 {
	start := r.point()
	switch kind {
	case screen.ShaderLinear:
		along := r.point().minus(start)
		if along.dot(along) == 0 {
			return func(point) float64 { return 1 }
		}
		return func(at point) float64 { return at.minus(start).dot(along) / along.dot(along) }
	case screen.ShaderSweep:
		return func(at point) float64 { return math.Atan2(start.y-at.y, start.x-at.x)/(2*math.Pi) + 0.5 }
	}
	// One circle moves and grows into the other. The last moment t at which it meets a point solves a quadratic.
	radius := r.float()
	along := r.point().minus(start)
	growth := r.float() - radius
	a := along.dot(along) - growth*growth
	return func(at point) float64 {
		at = at.minus(start)
		b := at.dot(along) + radius*growth
		c := at.dot(at) - radius*radius
		root := math.Copysign(math.Sqrt(b*b-a*c), a)
		moments := [2]float64{(b + root) / a, (b - root) / a}
		if a == 0 {
			moments = [2]float64{c / (2 * b), math.NaN()}
		}
		for _, t := range moments {
			if radius+t*growth >= 0 {
				return t
			}
		}
		return math.NaN()
	}
}

func readStops(r *reader) func(float64) color {
	tile := choice(r, screen.TileDecal)
	positions := make([]float64, r.count())
	if len(positions) == 0 {
		refuse("a gradient has no colours")
	}
	straights := make([]color, len(positions))
	last := 0.0
	for i := range positions {
		last = within(r.float(), last, 1)
		positions[i] = last
		straights[i] = straight(uint32(r.int()))
	}
	return func(t float64) color {
		switch {
		case math.IsNaN(t), tile == screen.TileDecal && (t < 0 || t > 1):
			return color{}
		case tile == screen.TileRepeat:
			t -= math.Floor(t)
		case tile == screen.TileMirror:
			t = math.Abs(t - 2*math.Round(t/2))
		}
		next := sort.SearchFloat64s(positions, t)
		if next == 0 || next == len(positions) {
			return straights[max(next-1, 0)].premultiplied()
		}
		part := (t - positions[next-1]) / (positions[next] - positions[next-1])
		return straights[next-1].mix(straights[next], part).premultiplied()
	}
}

// tiled brings an index into the range from 0 to size, or returns -1 where there is no pixel.
func tiled(tile screen.Tile, i, size int) int {
	switch {
	case i >= 0 && i < size:
		return i
	case tile == screen.TileClamp:
		return min(max(i, 0), size-1)
	case tile == screen.TileRepeat:
		return (i%size + size) % size
	case tile == screen.TileMirror:
		i = tiled(screen.TileRepeat, i, 2*size)
		return min(i, 2*size-1-i)
	}
	return -1
}

func (p *Player) readImageShader(r *reader, tint color) shader {
	from := find[*picture](p, r.int())
	part := image.Rect(int(r.int()), int(r.int()), int(r.int()), int(r.int())).Intersect(from.area)
	across := choice(r, screen.TileDecal)
	down := choice(r, screen.TileDecal)
	interpolates := r.bool()
	if part.Empty() {
		return func(point) color { return color{} }
	}
	if p.target != nil && from == p.target.base { // It would change while it is read.
		p.spend(len(from.pixels))
		from = from.clone()
	}
	tint.a = 1
	pixel := func(x, y int) color {
		x = tiled(across, x-part.Min.X, part.Dx())
		y = tiled(down, y-part.Min.Y, part.Dy())
		if x < 0 || y < 0 {
			return color{}
		}
		c := straight(*from.at(part.Min.X+x, part.Min.Y+y))
		if from.format == screen.FormatAlpha {
			return tint.by(c.a)
		}
		return c
	}
	if !interpolates {
		return func(at point) color { return pixel(whole(math.Floor(at.x)), whole(math.Floor(at.y))) }
	}
	return func(at point) color {
		x := whole(math.Floor(at.x - 0.5))
		y := whole(math.Floor(at.y - 0.5))
		part := at.minus(point{float64(x) + 0.5, float64(y) + 0.5})
		if part == (point{}) {
			return pixel(x, y)
		}
		return pixel(x, y).mix(pixel(x+1, y), part.x).mix(pixel(x, y+1).mix(pixel(x+1, y+1), part.x), part.y)
	}
}
