package player

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	_ "image/gif" // It registers a decoder.
	"image/jpeg"
	"image/png"
	"slices"

	"github.com/HugoSmits86/nativewebp"
	_ "golang.org/x/image/bmp"  // It registers a decoder.
	_ "golang.org/x/image/webp" // So does this.

	"github.com/dextab/dextab/screen"
)

// picture is an image or a layer.
type picture struct {
	area   image.Rectangle
	format screen.Format
	pixels []uint32
	// canvases draw on an image. They are discarded with it, or they would keep its pixels.
	canvases map[*canvas]bool
}

func (i *picture) at(x, y int) *uint32 {
	return &i.pixels[(y-i.area.Min.Y)*i.area.Dx()+x-i.area.Min.X]
}

func (i *picture) clone() *picture {
	return &picture{area: i.area, format: i.format, pixels: slices.Clone(i.pixels)}
}

func stored(format screen.Format, pixel uint32) uint32 {
	switch format {
	case screen.FormatOpaque:
		return pixel | 0xff000000
	case screen.FormatAlpha:
		return pixel & 0xff000000
	}
	return pixel
}

func checkedArea(width, height int) image.Rectangle {
	if width <= 0 || height <= 0 || width > maxSide || height > maxSide || width*height > maxPixels {
		const limits = "an image of %d by %d is refused: it may have %d pixels, and %d on a side"
		refuse(limits, width, height, maxPixels, maxSide)
	}
	return image.Rect(0, 0, width, height)
}

// defineImage keeps the same picture if it can, so that the canvases which draw on it keep their state.
func (p *Player) defineImage(r *reader) {
	id := r.int()
	area := checkedArea(int(r.int()), int(r.int()))
	format := choice(r, screen.FormatAlpha)
	made, exists := p.objects[id].object.(*picture)
	if !exists || made.area != area {
		made = &picture{area: area, canvases: map[*canvas]bool{}}
		p.keep(id, made, 4*size(area))
		made.pixels = make([]uint32, size(area))
	}
	p.spend(size(area))
	made.format = format
	if r.isEmpty() {
		clear(made.pixels)
		return
	}
	data := r.take(4 * size(area))
	for i := range made.pixels {
		made.pixels[i] = binary.LittleEndian.Uint32(data[4*i:])
	}
}

var codecs = map[string]screen.Codec{
	"png": screen.CodecPNG, "jpeg": screen.CodecJPEG, "webp": screen.CodecWebP,
	"gif": screen.CodecGIF, "bmp": screen.CodecBMP,
}

// codingCost is the work of decoding or encoding one pixel.
const codingCost = 16

// polled is a file that counts the work of reading it, so that a slow decoder can be stopped.
type polled struct {
	player *Player
	data   *bytes.Reader
}

func (f polled) Read(into []byte) (int, error) {
	f.player.spend(pollEvery / 16)
	return f.data.Read(into)
}

func (p *Player) decode(wantsPixels bool, file []byte) {
	config, name, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || config.Width <= 0 || config.Height <= 0 {
		p.put(int32(screen.CodecNone))
		return
	}
	if !wantsPixels {
		p.put(int32(codecs[name]), int32(config.Width), int32(config.Height))
		return
	}
	area := checkedArea(config.Width, config.Height)
	p.spend(codingCost * size(area))
	decoded, _, err := image.Decode(polled{p, bytes.NewReader(file)})
	if err != nil {
		p.put(int32(screen.CodecNone))
		return
	}
	p.put(int32(codecs[name]), int32(config.Width), int32(config.Height))
	if codecs[name] == screen.CodecWebP {
		widenLevels(decoded)
	}
	for pixel := range slices.Chunk(straightChannels(decoded, area), 4) {
		p.put(int32(pixel[3])<<24 | int32(pixel[0])<<16 | int32(pixel[1])<<8 | int32(pixel[2]))
	}
}

// straightChannels returns RGBA that is not premultiplied.
func straightChannels(from image.Image, area image.Rectangle) []uint8 {
	if known, ok := from.(interface{ Opaque() bool }); ok && known.Opaque() {
		rgba := image.NewRGBA(area) // It has the same bytes, and package draw fills it many times faster.
		draw.Draw(rgba, area, from, image.Point{}, draw.Src)
		return rgba.Pix
	}
	plain := image.NewNRGBA(area)
	draw.Draw(plain, area, from, image.Point{}, draw.Src)
	return plain.Pix
}

// widenLevels corrects a lossy WebP. Its levels are video's, from 16 up, but Go takes them for JPEG's, from 0 to 255.
func widenLevels(decoded image.Image) {
	if withAlpha, ok := decoded.(*image.NYCbCrA); ok {
		decoded = &withAlpha.YCbCr
	}
	planes, isLossy := decoded.(*image.YCbCr)
	if !isLossy {
		return
	}
	widen := func(plane []uint8, from, to, steps float64) {
		for i, level := range plane {
			plane[i] = uint8(within((float64(level)-from)*255/steps+to, 0, 255) + 0.5)
		}
	}
	widen(planes.Y, 16, 0, 219)
	widen(planes.Cb, 128, 128, 224)
	widen(planes.Cr, 128, 128, 224)
}

func (p *Player) encode(from *picture, codec screen.Codec, quality int) {
	p.spend(codingCost * len(from.pixels))
	plain := image.NewNRGBA(from.area)
	for i, pixel := range from.pixels {
		c := straight(pixel).unpremultiplied()
		for j, level := range [4]float64{c.r, c.g, c.b, c.a} {
			plain.Pix[4*i+j] = uint8(within(level, 0, 1)*255 + 0.5)
		}
	}
	var file bytes.Buffer
	var err error
	switch codec {
	case screen.CodecPNG:
		err = png.Encode(&file, plain)
	case screen.CodecJPEG:
		err = jpeg.Encode(&file, plain, &jpeg.Options{Quality: quality})
	case screen.CodecWebP:
		err = nativewebp.Encode(&file, plain, nil)
	default:
		refuse("codec %d cannot be written", codec)
	}
	if err != nil {
		panic(err)
	}
	p.put(int32(file.Len()))
	file.Write(make([]byte, -file.Len()&3))
	p.answer = append(p.answer, file.Bytes()...)
}
