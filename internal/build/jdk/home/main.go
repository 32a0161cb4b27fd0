// Command home prints the home of the JDK that dextab would use, for the set-up script.
package main

import (
	"fmt"
	"log"

	"github.com/dextab/dextab/internal/build/jdk"
)

func main() {
	log.SetFlags(0)
	j, err := jdk.Find()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(j.Home)
}
