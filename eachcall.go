package dextab

import (
	"context"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/tools/constants"
)

// CallSite is a place that calls a method, and what that call gives.
type CallSite struct {
	Place
	// Method is the method as that place names it.
	Method string
	// Arguments and Literal are the arguments and the result for people to read, with text in quotes.
	Arguments []string
	Literal   string
	// DefaultReceiver says that the receiver is no constant, so the call got one as [Session.Call] does.
	DefaultReceiver bool
	Returned
	// Exception is what the call threw, or the making of its arguments. Otherwise it is nil.
	Exception *Exception
}

// CallSites is the result of [Session.EachCall].
type CallSites struct {
	// Calls has a place more than once if its branches give it different constants.
	Calls []CallSite
	// Skipped holds the places whose arguments are not constants.
	Skipped []Place
}

// EachCall makes every call of a method that the loaded files have with constant arguments, in the order of their
// code. Each finds the method that holds it as its caller. A short name means all the overloads.
//
// If a call ends the session, the error comes with the calls before it.
func (s *Session) EachCall(ctx context.Context, method string) (CallSites, error) {
	var made CallSites
	sites, err := s.sitesOf(ctx, method)
	if err == nil && len(sites) == 0 { // If that is for a wrong name, the session lists near matches.
		_, err = s.returned(s.send(ctx, map[string]any{"find": method}))
	}
	if err != nil {
		return made, err
	}
	for _, site := range sites {
		if site.Recipe == "" {
			made.Skipped = append(made.Skipped, Place(site.Place))
			continue
		}
		call, err := s.callAt(ctx, site)
		if err != nil {
			return made, err
		}
		made.Calls = append(made.Calls, call)
	}
	return made, nil
}

func (s *Session) callAt(ctx context.Context, site constants.Site) (CallSite, error) {
	message := map[string]any{"recipe": site.Recipe, "caller": site.In}
	if site.File != "" {
		message["file"] = site.File
	}
	if site.Line != 0 {
		message["line"] = site.Line
	}
	o, err := s.send(ctx, message)
	call := CallSite{
		Place: Place(site.Place), Method: site.Method, DefaultReceiver: site.DefaultReceiver,
		Arguments: o.Arguments, Literal: o.Literal, Exception: o.Exception,
	}
	if o.Exception == nil {
		call.Returned, err = s.returned(o, err)
	}
	return call, err
}

func (r *Runtime) sitesOf(ctx context.Context, method string) ([]constants.Site, error) {
	result, err := r.produce(ctx, task{operation: protocol.Operation{Sites: &protocol.Sites{Method: method}}})
	return result.Sites, err
}
