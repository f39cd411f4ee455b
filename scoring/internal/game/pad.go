package game

// The pad is for any other game. It knows no rules, so a round is only its points.
var pad = Game{
	OnlyPoints: true,
	EntriesFor: SideOrPartners,
}
