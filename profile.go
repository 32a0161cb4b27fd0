package dextab

import "github.com/dextab/dextab/internal/launch"

// Profile is what runs of a program have found to be hot, in the text syntax of ART's profiles.
type Profile struct {
	Name string // for messages
	Text string
}

// addTo gives a request the profile, which may be nil, and asks for it back.
func (p *Profile) addTo(request *launch.Request) *launch.Request {
	if p != nil {
		request.RecordProfile = true
		request.ProfileName = p.Name
		request.Profile = p.Text
	}
	return request
}

func (p *Profile) update(result launch.Result) {
	if p != nil && result.Profile != "" {
		p.Text = result.Profile
	}
}
