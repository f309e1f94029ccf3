package arena

// On the standard board a small neural network judges each snake. A weighted sum
// cannot say that length helps only a snake that has room, or that a small room is
// safe if a tail is about to open it. A network can, because it adds up several
// such sums, called units, each of which counts only while it is above zero.

const units = 12

// netWorth returns how well placed the snake of claims[i] is.
func (j *judge) netWorth(claims []claim, i int) int {
	const scale = 16    // lets the weights be whole numbers
	const appetite = 50 // The network rates a sure meal like an eaten one, and would put it off.
	facts, total := j.netFacts(claims, i), 0
	for u := 0; u < units; u += 4 { // Four sums at a time stay in registers.
		var a, b, c, d int
		for k, fact := range &facts {
			w := netWeights[k][u : u+4]
			a += fact * w[0]
			b += fact * w[1]
			c += fact * w[2]
			d += fact * w[3]
		}
		sign := unitSigns[u : u+4]
		total += max(a, 0)*sign[0] + max(b, 0)*sign[1] + max(c, 0)*sign[2] + max(d, 0)*sign[3]
	}
	return total/scale + appetite*claims[i].length
}

// unitSigns say which units are good news.
var unitSigns = [units]int{-1, -1, 1, 1, -1, -1, 1, 1, -1, 1, -1, -1}

// netWeights has a row for each of the netFacts, and a column for each unit. They
// were learnt from games, and docs/strong.md has the method.
var netWeights = [...][units]int{
	{-787, -953, 1447, -4049, 739, 7, 267, 241, 508, 325, 322, 837},     // one
	{916, 923, -169, 2826, 101, 73, -660, -343, -287, -79, -200, 201},   // length
	{5, 212, -56, 39, 22, -19, -47, 546, 6, -148, 281, -6},              // longest
	{-95, -25, 29, -50, -21, 121, 208, -22, 102, -44, 79, 48},           // lead
	{-93, -58, 75, -238, -89, -115, -26, -122, -75, 31, -195, -35},      // lead once fed
	{-11, -69, -48, -111, 101, 9, -33, 30, -44, 153, 19, 2},             // all its leads
	{-38, 76, 31, 33, 30, 6, -15, 1, 3, -3, 4, -24},                     // health
	{-92, -128, -355, -616, -477, -168, 84, -203, 947, -50, -536, 453},  // hunger
	{-51, -6, -26, 41, 20, 21, -1, -38, -11, 27, -40, -8},               // meals
	{-184, 1612, -1430, 224, 284, -94, 810, 295, 286, -68, -485, 449},   // cells
	{-17, -253, 464, -124, -795, 87, -308, -106, -131, 172, 191, -284},  // links
	{-336, -315, 227, -312, -481, 55, -115, 7, -168, -32, 211, 32},      // edges
	{95, -114, -185, -241, -176, 85, 143, -65, -80, 38, -158, -127},     // area
	{-175, -897, 658, -166, -161, -482, -477, -128, 257, -197, 57, -72}, // share
	{177, 525, -249, 334, -5, 230, 266, -55, -237, -70, -150, -206},     // moves
	{255, -458, -22, -61, 573, 64, 72, 3, -48, -65, -12, 49},            // early cells
	{-296, -415, 212, 311, 847, 67, -109, -70, -38, -37, -10, -48},      // empty cells
	{-220, -1296, 137, 830, 505, 39, 98, -40, -62, -208, -16, 69},       // own cells
	{-140, 240, 189, -43, -179, 98, -42, -5, -32, -46, 73, -99},         // middle cells
	{-147, -161, -211, 24, -220, 19, 250, -47, 7, -33, -17, 93},         // body in the middle
	{-603, -844, 97, -27, -79, -22, -122, 28, -31, 123, 172, -143},      // border
	{-1040, 630, 99, 57, -311, -10, -196, 117, -7, 111, -13, -459},      // later room
	{16, -868, 641, -202, -106, -211, -205, 153, 166, -23, 671, 98},     // can wait
	{-100, -2889, -54, 60, -221, -13, 9, 38, -4, 31, 18, -52},           // open room
	{20, -401, 212, 28, 54, 86, -42, -16, 63, -3, 12, -49},              // threat
	{-808, -786, -81, -76, -792, 83, -70, 19, 46, 242, -55, -56},        // tie
	{162, 534, -291, 922, -76, -59, -68, -36, -114, -95, -63, -144},     // empty board
	{-191, -356, -153, 390, -220, -8, 57, -126, -23, 48, -82, -84},      // rivals
}
