// Ville is a town of generative agents that you can walk about in.
package main

import (
	"os"

	"ville/game/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
