// Command home prints the home of the JDK that dextab would use, for the set-up script.
package main

import (
	"flag"
	"fmt"
	"log"

	"github.com/dextab/dextab/internal/build/jdk"
)

func main() {
	log.SetFlags(0)
	onlyRelease := flag.Bool("release", false, "print the version of Java that is needed, and look for no JDK")
	flag.Parse()
	if *onlyRelease {
		fmt.Println(jdk.Release)
		return
	}
	j, err := jdk.Find()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(j.Home)
}
