package main

import "math"

func calculateMinimumHP(dungeon [][]int) int {
	// need[r][c] is the least health with which to enter (r, c) and still reach the goal.
	// The extra row and column stop the knight from leaving the grid, except past the goal.
	rows, cols := len(dungeon), len(dungeon[0])
	need := make([][]int, rows+1)
	for r := range need {
		need[r] = make([]int, cols+1)
		for c := range need[r] {
			need[r][c] = math.MaxInt32
		}
	}
	need[rows][cols-1], need[rows-1][cols] = 1, 1
	for r := rows - 1; r >= 0; r-- {
		for c := cols - 1; c >= 0; c-- {
			// Take the cheaper move, pay for this cell, and arrive alive.
			next := need[r+1][c]
			if need[r][c+1] < next {
				next = need[r][c+1]
			}
			need[r][c] = next - dungeon[r][c]
			if need[r][c] < 1 {
				need[r][c] = 1
			}
		}
	}
	return need[0][0]
}
