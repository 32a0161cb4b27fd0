package main

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

// callEach does the work of --each-call. What a call throws is a result like any other.
func (f *callFlags) callEach(ctx context.Context, cmd *cobra.Command, session *dextab.Session) error {
	sites, err := session.EachCall(ctx, f.method)
	if err != nil && len(sites.Calls) == 0 {
		return err
	}
	if f.asJSON {
		return cmp.Or(printJSON(cmd, f.sitesAsJSON(sites)), err)
	}
	var text strings.Builder
	var advice []string
	threw := 0
	for _, call := range sites.Calls {
		text.WriteString(printable(describePlace(call.Place)+": "+f.describeCall(call)) + "\n")
		if call.Exception != nil {
			threw++
			advice = append(advice, adviceFor(call.Exception))
		}
	}
	_, unwritten := io.WriteString(cmd.OutOrStdout(), text.String())
	cmd.PrintErrf("dextab: calls made: %d, of which threw: %d; not made, since their arguments are not constants: %d\n",
		len(sites.Calls), threw, len(sites.Skipped))
	slices.Sort(advice)
	for _, each := range slices.Compact(advice) {
		if each != "" {
			cmd.PrintErrln("dextab:", each)
		}
	}
	return cmp.Or(unwritten, err)
}

func (f *callFlags) describeCall(call dextab.CallSite) string {
	_, name := splitMember(call.Method)
	text := name + "(" + strings.Join(call.Arguments, ", ") + ")"
	if call.DefaultReceiver {
		text += " on a default receiver"
	}
	_, isBytes := call.Value.([]byte)
	switch {
	case call.Exception != nil:
		return text + " threw " + strings.TrimSuffix(call.Exception.Class+": "+call.Exception.Message, ": ")
	case call.Void:
		return text
	case isBytes && f.bytesAs != "":
		return text + " = " + strconv.Quote(f.textOf(call.Returned))
	}
	return text + " = " + call.Literal
}

func (f *callFlags) sitesAsJSON(sites dextab.CallSites) map[string]any {
	calls := []map[string]any{}
	for _, call := range sites.Calls {
		described := map[string]any{"exception": call.Exception}
		if call.Exception == nil {
			described = f.resultAsJSON(call.Returned)
		}
		described["place"] = call.Place
		described["method"] = call.Method
		described["arguments"] = call.Arguments
		if call.DefaultReceiver {
			described["defaultReceiver"] = true
		}
		calls = append(calls, described)
	}
	return map[string]any{"calls": calls, "skipped": append([]dextab.Place{}, sites.Skipped...)}
}
