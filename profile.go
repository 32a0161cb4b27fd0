package dextab

import (
	"github.com/dextab/dextab/internal/protocol"
)

// Profile is what runs of a program have found to be hot, in the text syntax of ART's profiles.
type Profile struct {
	Name string // for messages
	Text string
}

// profiling gives a request the profile, which may be nil, and asks for it back.
func (p *Profile) profiling() protocol.Profiling {
	if p == nil {
		return protocol.Profiling{}
	}
	return protocol.Profiling{Name: p.Name, Text: p.Text, Record: true}
}

func (p *Profile) update(result protocol.Result) {
	if p != nil && result.Profile != "" {
		p.Text = result.Profile
	}
}
