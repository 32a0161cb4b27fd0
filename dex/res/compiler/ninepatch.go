package compiler

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
)

// A nine-patch is a picture in a frame of one pixel. Black pixels on the top and the left of the frame mark
// the columns and rows that stretch. Those on the bottom and the right mark where content goes, and red ones at
// the ends of those sides mark a shadow or a glow that layouts ignore. Compiling cuts the frame off, and
// stores what it said in chunks of the PNG.

const (
	maxPatchPixels = 1 << 24
	maxPatchCells  = 127 // what the chunk can count
	mixedCell      = 1   // stands for the colour of a cell that is not known to have just one
	pngHeader      = 33  // the signature and the first chunk
)

var (
	black = color.NRGBA{A: 0xff}
	red   = color.NRGBA{R: 0xff, A: 0xff}
)

// side is what one side of the frame says.
type side struct {
	length   int32
	runs     []int32 // where each run of black starts, and where it ends
	lead     int32   // the red pixels at its start
	trailing int32   // and at its end
}

func compileNinePatch(data []byte) ([]byte, error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && (size.Width < 3 || size.Height < 3 || int64(size.Width)*int64(size.Height) > maxPatchPixels) {
		return nil, fmt.Errorf("a nine-patch must be from 3 by 3 to %d pixels", maxPatchPixels)
	}
	framed, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if bytes.Contains(data, []byte("npTc")) { // It was taken from an APK, and is compiled already.
		return data, nil
	}
	inner := framed.Bounds().Inset(1)
	top, topErr := readSide(framed, image.Pt(1, 0), image.Pt(1, 0), inner.Dx())
	left, leftErr := readSide(framed, image.Pt(0, 1), image.Pt(0, 1), inner.Dy())
	bottom, bottomErr := readSide(framed, image.Pt(1, inner.Max.Y), image.Pt(1, 0), inner.Dx())
	right, rightErr := readSide(framed, image.Pt(inner.Max.X, 1), image.Pt(0, 1), inner.Dy())
	if err := cmp.Or(topErr, leftErr, bottomErr, rightErr); err != nil {
		return nil, err
	}
	chunks, err := patchChunks(top, left, bottom, right)
	if err != nil {
		return nil, err
	}
	picture := image.NewNRGBA(image.Rectangle{Max: inner.Size()})
	draw.Draw(picture, picture.Bounds(), framed, inner.Min, draw.Src)
	var out bytes.Buffer
	if err := png.Encode(&out, picture); err != nil {
		return nil, err
	}
	return slices.Insert(out.Bytes(), pngHeader, chunks...), nil
}

func readSide(framed image.Image, start, step image.Point, length int) (side, error) {
	s := side{length: int32(length)}
	blank := color.NRGBAModel.Convert(framed.At(0, 0)) // A frame may also be white, which its corner shows.
	for i := range s.length {
		at := start.Add(step.Mul(int(i)))
		pixel := color.NRGBAModel.Convert(framed.At(at.X, at.Y)).(color.NRGBA)
		if inRun := len(s.runs)%2 == 1; inRun != (pixel == black) {
			s.runs = append(s.runs, i)
		}
		switch {
		case pixel == red && i == s.lead:
			s.lead++
		case pixel == red:
			s.trailing++
		case pixel != black && pixel != blank && pixel.A != 0:
			return s, fmt.Errorf("the frame of a nine-patch must be black or transparent, and pixel %v is not", at)
		}
	}
	if len(s.runs)%2 == 1 {
		s.runs = append(s.runs, s.length)
	}
	return s, nil
}

// cells returns into how many parts the runs cut the side.
func (s side) cells() int {
	return len(slices.Compact(slices.Concat([]int32{0}, s.runs, []int32{s.length}))) - 1
}

// padding returns the room before and after the content. Unless it is marked, the content is where it stretches.
func (s side) padding(stretch side) []int32 {
	if len(s.runs) == 0 {
		s = stretch
	}
	return []int32{s.runs[0], s.length - s.runs[len(s.runs)-1]}
}

func patchChunks(top, left, bottom, right side) ([]byte, error) {
	cells := top.cells() * left.cells()
	switch {
	case len(top.runs) == 0 || len(left.runs) == 0:
		return nil, errors.New("a nine-patch needs black pixels on the top and on the left of its frame")
	case len(bottom.runs) > 2 || len(right.runs) > 2:
		return nil, errors.New("a nine-patch can have only one black line on its bottom, and one on its right")
	case cells > maxPatchCells:
		return nil, fmt.Errorf("a nine-patch has more than the limit of %d cells", maxPatchCells)
	}
	const pointer = 0 // A reader fills these fields in.
	patch := []byte{0, byte(len(top.runs)), byte(len(left.runs)), byte(cells)}
	for _, n := range slices.Concat(
		[]int32{pointer, pointer}, bottom.padding(top), right.padding(left), []int32{pointer},
		top.runs, left.runs, slices.Repeat([]int32{mixedCell}, cells),
	) {
		patch = binary.BigEndian.AppendUint32(patch, uint32(n))
	}
	chunks := pngChunk("npTc", patch)
	if insets := []int32{bottom.lead, right.lead, bottom.trailing, right.trailing}; slices.Max(insets) > 0 {
		var bounds []byte
		for _, n := range insets {
			bounds = binary.LittleEndian.AppendUint32(bounds, uint32(n))
		}
		chunks = append(pngChunk("npLb", bounds), chunks...)
	}
	return chunks, nil
}

func pngChunk(name string, data []byte) []byte {
	named := append([]byte(name), data...)
	out := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	return binary.BigEndian.AppendUint32(append(out, named...), crc32.ChecksumIEEE(named))
}
