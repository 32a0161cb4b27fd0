package player

import (
	"image"
	"math"

	"github.com/dextab/dextab/screen"
)

type point struct{ x, y float64 }

func (a point) minus(b point) point { return point{a.x - b.x, a.y - b.y} }
func (a point) dot(b point) float64 { return a.x*b.x + a.y*b.y }
func (a point) length() float64     { return math.Sqrt(a.dot(a)) }

func (a point) towards(b point, t float64) point {
	return point{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t}
}

// matrix is three rows of three. The last row gives perspective.
type matrix [9]float64

var identity = translation(0, 0)

func translation(x, y float64) matrix { return matrix{1, 0, x, 0, 1, y, 0, 0, 1} }

func (m matrix) times(n matrix) (product matrix) {
	for i := range product {
		row := i / 3 * 3
		column := i % 3
		product[i] = m[row]*n[column] + m[row+1]*n[column+3] + m[row+2]*n[column+6]
	}
	return product
}

func (m *matrix) apply(p point) point {
	w := max(m[6]*p.x+m[7]*p.y+m[8], 1e-6) // What lies behind the eye goes far off the screen.
	return point{(m[0]*p.x + m[1]*p.y + m[2]) / w, (m[3]*p.x + m[4]*p.y + m[5]) / w}
}

// inverse divides the cofactors by the determinant. A flat matrix gives values that are not finite.
func (m matrix) inverse() (result matrix) {
	at := func(row, column int) float64 { return m[row%3*3+column%3] }
	cofactor := func(r, c int) float64 { return at(r+1, c+1)*at(r+2, c+2) - at(r+1, c+2)*at(r+2, c+1) }
	determinant := m[0]*cofactor(0, 0) + m[1]*cofactor(0, 1) + m[2]*cofactor(0, 2)
	for i := range result {
		result[i] = cofactor(i%3, i/3) / determinant
	}
	return result
}

// scale is how much the matrix stretches lengths, on average.
func (m matrix) scale() float64 { return math.Sqrt(math.Abs(m[0]*m[4] - m[1]*m[3])) }

type step struct {
	verb   screen.Verb
	points [3]point
}

var pointsOf = [...]int{screen.VerbMove: 1, screen.VerbLine: 1, screen.VerbQuad: 2, screen.VerbCubic: 3, 0}

type path struct {
	rule  int32
	steps []step
}

func rectangle(a, b point) (shape path) {
	for _, corner := range []point{a, {b.x, a.y}, b, {a.x, b.y}} {
		shape.steps = append(shape.steps, step{screen.VerbLine, [3]point{corner}})
	}
	shape.steps[0].verb = screen.VerbMove
	return shape
}

// edge is a line that goes down. Its winding is -1 if the path went up it.
type edge struct {
	top, bottom point
	winding     int
}

// polygon is a path in pixels, with lines in place of its curves.
type polygon struct {
	rule      int32
	edges     []edge
	low, high point
}

func (g *polygon) add(a, b point) {
	g.low = point{min(g.low.x, a.x, b.x), min(g.low.y, a.y, b.y)}
	g.high = point{max(g.high.x, a.x, b.x), max(g.high.y, a.y, b.y)}
	if a.y < b.y {
		g.edges = append(g.edges, edge{a, b, 1})
	} else if a.y > b.y {
		g.edges = append(g.edges, edge{b, a, -1})
	}
	if len(g.edges) > maxPoints {
		refuse("a shape may have %d points", maxPoints)
	}
}

// addCurve cuts a Bézier curve into lines. Their error falls with the square of their number.
func (g *polygon) addCurve(controls []point) {
	bend := 0.0
	for i := 2; i < len(controls); i++ {
		bend = max(bend, controls[i].minus(controls[i-1]).minus(controls[i-1].minus(controls[i-2])).length())
	}
	pieces := 1 + int(within(math.Sqrt(bend*16), 0, 128))
	pen := controls[0]
	for i := 1; i < pieces; i++ {
		var work [4]point
		for n := copy(work[:], controls) - 1; n > 0; n-- {
			for j := range n {
				work[j] = work[j].towards(work[j+1], float64(i)/float64(pieces))
			}
		}
		g.add(pen, work[0])
		pen = work[0]
	}
	g.add(pen, controls[len(controls)-1])
}

// flatten closes each contour. A shape with a point that is not finite is empty.
func (shape path) flatten(m matrix) polygon {
	g := polygon{rule: shape.rule, low: point{math.MaxFloat32, math.MaxFloat32}}
	g.high = point{-math.MaxFloat32, -math.MaxFloat32}
	var start, pen point
	for i, s := range shape.steps {
		controls := [4]point{pen}
		count := pointsOf[s.verb]
		for j := range count {
			controls[j+1] = m.apply(s.points[j])
			if !(controls[j+1].length() < math.MaxFloat32) {
				return polygon{rule: shape.rule}
			}
		}
		switch {
		case s.verb == screen.VerbMove || i == 0:
			if pen != start {
				g.add(pen, start)
			}
			start = controls[count]
			pen = start
		case s.verb == screen.VerbClose:
			g.add(pen, start)
			pen = start
		default:
			g.addCurve(controls[:count+1])
			pen = controls[count]
		}
	}
	if pen != start {
		g.add(pen, start)
	}
	return g
}

// within clamps a value. What is not a number gives the lower bound.
func within(value, low, high float64) float64 {
	if value > low {
		return min(value, high)
	}
	return low
}

func whole(value float64) int { return int(within(value, -1<<24, 1<<24)) }

// bounds returns the pixels that the edges touch.
func (g *polygon) bounds() image.Rectangle {
	if len(g.edges) == 0 {
		return image.Rectangle{}
	}
	low := image.Pt(whole(math.Floor(g.low.x)), whole(math.Floor(g.low.y)))
	return image.Rectangle{low, image.Pt(whole(math.Ceil(g.high.x)), whole(math.Ceil(g.high.y)))}
}

// asPixels returns the pixels that the polygon covers, if they are a rectangle and it covers each wholly.
func (g *polygon) asPixels(isSmooth bool) (image.Rectangle, bool) {
	if len(g.edges) != 2 || g.rule&screen.Inverse != 0 {
		return image.Rectangle{}, false
	}
	a := g.edges[0]
	b := g.edges[1]
	isBox := a.top.x == a.bottom.x && b.top.x == b.bottom.x && a.top.y == b.top.y && a.bottom.y == b.bottom.y
	nearest := func(value float64) int {
		isBox = isBox && (!isSmooth || value == math.Floor(value))
		return whole(math.Floor(value + 0.5))
	}
	box := image.Rect(nearest(a.top.x), nearest(a.top.y), nearest(b.top.x), nearest(b.bottom.y))
	return box, isBox
}
