package main

import (
	"strings"

	"github.com/dextab/dextab"
)

// plainValue reads an ARG or a VALUE. All but null stays text, which the runtime reads by the type that is wanted.
func plainValue(text string) (any, error) {
	if text == "null" {
		return dextab.JSON(text), nil
	}
	return text, nil
}

// parseReplacements reads the values of --replace.
func parseReplacements(rules []string, valueOf func(string) (any, error)) (_ map[string]any, err error) {
	replace := map[string]any{}
	for _, rule := range rules {
		method, body, hasBody := strings.Cut(rule, "=")
		if strings.HasPrefix(body, "L") && strings.Contains(body, ";->") {
			replace[method] = dextab.Method(body)
		} else if !hasBody {
			replace[method] = nil
		} else if replace[method], err = valueOf(body); err != nil {
			return nil, err
		}
	}
	return replace, nil
}

var howOnCommandLine = map[dextab.Remedy]string{
	dextab.ReplaceMethod: "To replace a method, add --replace 'METHOD=VALUE'.",
	dextab.SetProperty:   "To set a property, add -Dname=value.",
}

// adviceFor returns an exception's advice with the way to follow it, or "".
func adviceFor(thrown *dextab.Exception) string {
	return strings.TrimSpace(thrown.Advice + "\n" + howOnCommandLine[thrown.Remedy])
}
