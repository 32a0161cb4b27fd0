// Package fonts holds the faces that come with dextab. Only the build links it, which makes an asset of each.
package fonts

import (
	"codeberg.org/go-fonts/liberation/liberationmonobold"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotobolditalic"
	"eliasnaur.com/font/roboto/robotoitalic"
	"eliasnaur.com/font/roboto/robotolight"
	"eliasnaur.com/font/roboto/robotolightitalic"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotomediumitalic"
	"eliasnaur.com/font/roboto/robotoregular"
)

// Modules lists the Go modules that the faces come from, and that have their licences.
var Modules = []string{"codeberg.org/go-fonts/liberation", "eliasnaur.com/font"}

// Files holds the TrueType files. A name is the family, the weight, and "i" for italics.
var Files = map[string][]byte{
	"sans-300":   robotolight.TTF,
	"sans-300i":  robotolightitalic.TTF,
	"sans-400":   robotoregular.TTF,
	"sans-400i":  robotoitalic.TTF,
	"sans-500":   robotomedium.TTF,
	"sans-500i":  robotomediumitalic.TTF,
	"sans-700":   robotobold.TTF,
	"sans-700i":  robotobolditalic.TTF,
	"serif-400":  liberationserifregular.TTF,
	"serif-400i": liberationserifitalic.TTF,
	"serif-700":  liberationserifbold.TTF,
	"serif-700i": liberationserifbolditalic.TTF,
	"mono-400":   liberationmonoregular.TTF,
	"mono-700":   liberationmonobold.TTF,
}
