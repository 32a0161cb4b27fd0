package player

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/dextab/dextab/screen"
)

// list is recorded drawing commands.
type list []byte

// node is a list with properties, which can change while the list, and every list that draws the node, stays.
type node struct {
	list           int32
	matrix         matrix
	alpha, z       float64
	ambient, spot  color
	outline        path
	clipsToOutline bool
	hasClip        bool
	clip           path
	// layer is nil unless the node always has one.
	layer *paint
}

// playback is the state of one list while it is played.
type playback struct {
	origin matrix
	// floor is how many saved states are not the list's to restore.
	floor    int
	depth    int
	reorders bool
	raised   []raisedNode
}

type raisedNode struct {
	*node
	place matrix
}

const maxRaised = 1 << 14

func (p *Player) defineList(r *reader) {
	id := r.int()
	commands := r.take(len(r.rest))
	p.keep(id, list(bytes.Clone(commands)), len(commands))
}

func (p *Player) defineNode(r *reader) {
	cost := 16 * len(r.rest) // A word can become a step of a path.
	id := r.int()
	n := &node{
		list: r.int(), matrix: r.matrix(), alpha: within(r.float(), 0, 1), z: r.float(),
		ambient: r.color(), spot: r.color(), outline: r.path(), clipsToOutline: r.bool(),
		hasClip: r.bool(), clip: r.rect(),
	}
	if choice(r, screen.LayerAlways) == screen.LayerAlways {
		n.layer = new(p.readPaint(r, identity))
		n.layer.shader = nil
	}
	p.keep(id, n, cost)
}

func (c *canvas) playList(id int32, depth int) {
	if depth >= maxDepth {
		refuse("recordings are nested more than %d deep", maxDepth)
	}
	r := &reader{find[list](c.Player, id)}
	defer c.restoreTo(len(c.saved))
	c.save()
	in := &playback{origin: c.matrix, floor: len(c.saved), depth: depth + 1}
	for !r.isEmpty() {
		c.spend(objectCost)
		op, operands := r.command()
		c.draw(op, operands, in)
	}
	c.drawRaised(in)
}

func (c *canvas) placeNode(id int32, in *playback) {
	n := find[*node](c.Player, id)
	if !in.reorders || !(n.z > 0) || in.depth == 0 {
		c.drawNode(n, false, in.depth)
		return
	}
	if len(in.raised) == maxRaised {
		refuse("a recording may have %d raised nodes", maxRaised)
	}
	in.raised = append(in.raised, raisedNode{n, c.matrix})
}

func (c *canvas) drawRaised(in *playback) {
	raised := in.raised
	in.raised = nil
	slices.SortStableFunc(raised, func(a, b raisedNode) int { return cmp.Compare(a.z, b.z) })
	before := c.matrix
	for _, n := range raised {
		c.matrix = n.place
		c.drawNode(n.node, true, in.depth)
	}
	c.matrix = before
}

func (c *canvas) drawNode(n *node, castsShadow bool, depth int) {
	if n.list == 0 || n.alpha == 0 {
		return
	}
	c.spend(16 * len(n.outline.steps))
	defer c.restoreTo(len(c.saved))
	c.save()
	c.matrix = c.matrix.times(n.matrix)
	if castsShadow {
		c.castShadow(n.outline, n.ambient.by(n.alpha), n.z/2, 0)
		c.castShadow(n.outline, n.spot.by(n.alpha), n.z/2, n.z/2)
	}
	if n.hasClip {
		c.clipTo(n.clip, false)
	}
	if n.clipsToOutline {
		c.clipTo(n.outline, true)
	}
	if c.limit.Empty() {
		return
	}
	if n.layer != nil || n.alpha < 1 {
		brush := *cmp.Or(n.layer, new(plainPaint(color{a: 1})))
		brush.color = brush.color.by(n.alpha)
		c.saveLayer(c.limit, brush)
	}
	c.playList(n.list, depth)
}

func (c *canvas) castShadow(outline path, shade color, sigma, drop float64) {
	brush := plainPaint(shade)
	brush.blur = screen.BlurNormal
	brush.sigma = sigma
	c.fill(outline.flatten(translation(0, drop).times(c.matrix)), brush)
}
