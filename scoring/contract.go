package scoring

// Contract is scored as Rummy is. Each round has a contract, and the game ends after the last.
var contract = game{
	calls:          []call{callOut, callRummy},
	count:          countAllHeld,
	settle:         chargeLosers,
	zeroIsOut:      true,
	handsGrow:      true,
	deadIsReplayed: true,
}
