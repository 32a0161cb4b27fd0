package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

// defaultPort is fixed because a browser keeps saved work for each port apart.
const defaultPort = 8035

func newServeCommand() *cobra.Command {
	var port uint16
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Serve the playground on loopback",
		Example: "  dextab serve\n  dextab serve --port 0    # any free port",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			site, err := dextab.Site(cmd.Context(), progressLine(cmd))
			if err != nil {
				return err
			}
			listener, err := listen(port)
			if errors.Is(err, syscall.EADDRINUSE) && !cmd.Flags().Changed("port") {
				listener, err = listen(0)
			}
			if err != nil {
				return err
			}
			server := &http.Server{Handler: siteHandler(site), ReadHeaderTimeout: time.Minute}
			context.AfterFunc(cmd.Context(), func() { _ = server.Close() })
			fmt.Fprintf(cmd.OutOrStdout(), "The playground is at http://%s/\n", listener.Addr())
			if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				return err
			}
			return nil
		},
	}
	cmd.Flags().Uint16Var(&port, "port", defaultPort, "the `port` to listen on")
	return cmd
}

func listen(port uint16) (net.Listener, error) {
	return net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
}

func siteHandler(site fs.FS) http.Handler {
	files := http.FileServerFS(site)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Pages of other origins may embed <dex-run>; the site holds nothing private.
		w.Header().Set("Access-Control-Allow-Origin", "*")
		if strings.HasPrefix(r.URL.Path, "/assets/") {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		} else {
			// Another version may be served here next, with older files.
			w.Header().Set("Cache-Control", "no-store")
		}
		files.ServeHTTP(w, r)
	})
}
