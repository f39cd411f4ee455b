package game

// On the pad a round is only its points, in a game whose rules are the table's own affair.
var pad = Game{
	OnlyPoints: true,
	EntriesFor: SideOrPartners,

	MovesOn:  everyRound,
	NextDeal: byTheNextDealerRule,
	PlaysOn:  byTheTiesRule,
}
