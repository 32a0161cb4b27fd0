// Command job runs the engines.Job on its standard input with the native engine, and prints the
// engines.Outcome. The tests build it for a processor that they can only emulate.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"

	"github.com/dextab/dextab/tests/engines"
)

func main() {
	var job engines.Job
	if err := json.NewDecoder(os.Stdin).Decode(&job); err != nil {
		log.Fatal(err)
	}
	outcome, err := new(engines.Set).Run(context.Background(), engines.Native, job)
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(outcome)
	}
	if err != nil {
		log.Fatal(err)
	}
}
