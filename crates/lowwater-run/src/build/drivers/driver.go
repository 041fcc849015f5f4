// Calls a Go solution in LeetCode's form. language.rs describes the protocol.
package main

// An import may not share its name with anything that the solution declares.
import (
	lowwaterOS "os"
	lowwaterDebug "runtime/debug"
	lowwaterStrconv "strconv"
	lowwaterStrings "strings"
)

func main() {
	// Go's own limit would let an endless recursion run out of time first.
	lowwaterDebug.SetMaxStack(128 << 20)
	input, _ := lowwaterOS.ReadFile(lowwaterOS.Args[2])
	answers, _ := lowwaterOS.Create(lowwaterOS.Args[3])
	words := lowwaterStrings.Fields(string(input))
	next := func() int {
		number, _ := lowwaterStrconv.Atoi(words[0])
		words = words[1:]
		return number
	}
	answers.WriteString("ready\n")
	for count := next(); count > 0; count-- {
		grid := make([][]int, next())
		cols := next()
		for row := range grid {
			grid[row] = make([]int, cols)
			for col := range grid[row] {
				grid[row][col] = next()
			}
		}
		answers.WriteString(lowwaterStrconv.Itoa(calculateMinimumHP(grid)) + "\n")
	}
}
