package player

import (
	"image"

	"github.com/dextab/dextab/screen"
)

// state is what OpSave saves.
type state struct {
	matrix matrix
	// limit is the clip's bounds, and lies within the areas of clip and of into.
	limit image.Rectangle
	clip  mask
	into  *picture
	// layer, if set, is the paint that puts into on the picture beneath, when this state ends.
	layer *paint
	// held is the memory that is given back then. Of it, heldByClip is for a clip that no other state has.
	held, heldByClip int
}

type canvas struct {
	*Player
	state
	base  *picture
	saved []state
	top   playback
}

func (p *Player) setTarget(id, imageID int32) {
	base := find[*picture](p, imageID)
	c, exists := p.objects[id].object.(*canvas)
	if !exists || c.base != base {
		c = &canvas{Player: p, base: base, top: playback{origin: identity}}
		c.state = state{matrix: identity, limit: base.area, into: base}
		p.keep(id, c, 0)
		base.canvases[c] = true
	}
	p.target = c
}

// discard gives back a canvas's memory, and lets go of its pixels.
func (c *canvas) discard() {
	if c.base != nil {
		delete(c.base.canvases, c)
	}
	c.memory -= c.held
	for _, s := range c.saved {
		c.memory -= s.held
	}
	*c = canvas{Player: c.Player}
}

func (c *canvas) draw(op screen.Op, r *reader, in *playback) {
	c.spend(len(r.rest))
	switch op {
	case screen.OpSave:
		c.save()
	case screen.OpSaveLayer:
		bounds := r.rect().flatten(c.matrix)
		c.saveLayer(bounds.bounds(), c.readPaint(r, c.matrix))
	case screen.OpRestore:
		if len(c.saved) <= in.floor {
			refuse("there is no state to restore")
		}
		c.restoreTo(len(c.saved) - 1)
	case screen.OpMatrix:
		c.matrix = in.origin.times(r.matrix())
	case screen.OpClip:
		isSmooth := r.bool()
		c.clipTo(r.path(), isSmooth)
	case screen.OpFill:
		brush := c.readPaint(r, c.matrix)
		c.fill(r.path().flatten(c.matrix), brush)
	case screen.OpText:
		brush := c.readPaint(r, c.matrix)
		fromEms := c.matrix.times(r.matrix())
		c.fill(c.shape(r).outline().flatten(fromEms), brush)
	case screen.OpDrawList:
		c.playList(r.int(), in.depth)
	case screen.OpDrawNode:
		c.placeNode(r.int(), in)
	case screen.OpReorder:
		c.drawRaised(in)
		in.reorders = r.bool()
	default:
		refuse("%d is no drawing command", op)
	}
	r.end()
}

func (c *canvas) hold(bytes int) {
	c.reserve(bytes)
	c.held += bytes
}

func (c *canvas) save() {
	c.reserve(objectCost)
	c.saved = append(c.saved, c.state)
	c.layer = nil
	c.held = objectCost
	c.heldByClip = 0
}

func (c *canvas) saveLayer(bounds image.Rectangle, brush paint) {
	c.save()
	c.limit = c.limit.Intersect(bounds)
	c.hold(4 * size(c.limit))
	c.clip = mask{} // It applies once, when the layer is put down.
	c.into = &picture{area: c.limit, pixels: make([]uint32, size(c.limit))}
	brush.shader = nil // It would keep an image that the program has freed.
	c.layer = &brush
}

func (c *canvas) restoreTo(count int) {
	for len(c.saved) > count {
		ended := c.state
		last := len(c.saved) - 1
		c.state = c.saved[last]
		c.saved[last] = state{}
		c.saved = c.saved[:last]
		c.memory -= ended.held
		if ended.layer != nil {
			brush := *ended.layer
			brush.shader = func(at point) color { return straight(*ended.into.at(int(at.x), int(at.y))) }
			c.cover(mask{area: ended.into.area}, brush)
		}
	}
}

func (c *canvas) clipTo(shape path, isSmooth bool) {
	covered := c.rasterize(shape.flatten(c.matrix), c.limit, isSmooth)
	c.limit = covered.area
	if covered.values == nil {
		return
	}
	c.hold(len(covered.values) - c.heldByClip)
	c.heldByClip = len(covered.values)
	width := covered.area.Dx()
	for i, value := range covered.values {
		covered.values[i] = uint8(uint32(value) * c.clip.at(c.limit.Min.X+i%width, c.limit.Min.Y+i/width) / 255)
	}
	c.clip = covered
}

func (c *canvas) fill(g polygon, brush paint) {
	if brush.blur == screen.BlurNone {
		c.cover(c.rasterize(g, c.limit, brush.isSmooth), brush)
	} else {
		c.cover(c.blurred(g, c.limit, brush.blur, brush.sigma), brush)
	}
}

// cover blends a paint into the pixels that both a mask and the clip cover.
func (c *canvas) cover(covered mask, brush paint) {
	area := covered.area.Intersect(c.limit)
	isPlain := brush.shader == nil
	var source color
	if isPlain {
		source = brush.at(0, 0)
	}
	replaces := isPlain && (brush.blend == screen.BlendSrc || brush.blend == screen.BlendSrcOver && source.a == 1)
	format := c.into.format
	word := stored(format, source.word())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		c.spend(area.Dx() * (1 + brush.cost))
		for x := area.Min.X; x < area.Max.X; x++ {
			coverage := covered.at(x, y) * c.clip.at(x, y)
			if coverage == 0 {
				continue
			}
			pixel := c.into.at(x, y)
			if replaces && coverage == 255*255 {
				*pixel = word
				continue
			}
			if !isPlain {
				source = brush.at(x, y)
			}
			old := straight(*pixel)
			*pixel = stored(format, old.mix(blend(brush.blend, source, old), float64(coverage)/(255*255)).word())
		}
	}
}
