package houserules

// synonyms are the words that several topics' cues share. No name may begin another.
var synonyms = map[string]string{
	"@take":   "take|took|taken|pick|pickup|draw|drew|drawn|grab|fish|pull|lift",
	"@throw":  "discard|throw|threw|thrown|chuck|toss|dump|ditch|throwaway|rediscard|bin",
	"@stock":  "stock|stockpile|deck|pack|draw pile|pick up pile|face down|talon|blind|stack",
	"@pile":   "pile|upcard|face up|discards|heap",
	"@meld":   "meld|set|run|sequence|straight|book|group|spread|of kind|trio|triple|triplet|trips|combination|combo",
	"@lay":    "lay|laid|layed|put down|puts down|go down|went down|gone down|melded|played|table",
	"@wild":   "joker|wild|wildcard|deuce",
	"@other":  "someone|somebody|else|other|another|opponent|partner|existing|already|mine|theirs|hers|knocker",
	"@points": "point|score|pts|total",
	"@oops":   "accident|accidentally|mistake|mistakenly|oops|whoops|inadvertently|unintentionally",
	"@rank":   "king|queen|jack|ace|face card|picture|court|number card|joker|ten|royal|pip",
	"@out":    "go out|goes out|went out|gone out|get out|got out|im out|hes out|shes out|be out|am i out|call out",
	"@again":  "back in|rejoin|reenter|re enter|re entry|reentry|come back|stay in|keep playing|back into|second life|another life",
	"@bust":   "bust|knocked out|eliminated|over 100|past 100|hit 100|out of game|over hundred|dropped out",
}

// topics returns every point of play. A cue weighs 6 or more if it names the topic, 3 to 5 if
// it points to it, and 1 or 2 if it only leans that way.
func topics() []topic {
	return []topic{
		{
			name: "turn",
			cues: cues{
				"turn|every go|go over|to go is|gets to me|each go|in go|steps|order of play|how do you play|how to play|how do i play|each time|every time": 3,
				"@take": 1,
				"@take|meld + @throw + first|before|order|after ive|after i":                                                    5,
				"@take + how many|two|2|more than one":                                                                          3,
				"@take + either|choose|choice|more than|before or after":                                                        5,
				"scoop|@take + three cards|four cards|five cards|six cards|several|all cards|half pile":                         6,
				"@take + which pile|where|either|from|or":                                                                       1,
				"dig|further down|deep|buried|whole pile|whole discard|entire pile|entire discard|underneath|down in|down into": 6,
				"pass|skip|compulsory|mandatory|optional|never played":                                                          3,
				"have to|must|need to + @take|@throw":                                                                           2,
				"what do i|what can i|what happens|options|how does + turn|go":                                                  2,
			},
			wording: says("Draw one card, from the stock or the discard pile. Meld and lay off, if you wish. Then discard one."),
			differs: map[Game]wording{
				Gin:    says(drawAndDiscard),
				Knock:  says(drawAndDiscard),
				Rumino: says(drawAndDiscard),
				FiveHundred: says("Draw one card, from the stock or the discard pile. You may dig into the pile: take every card above the one " +
					"you want, and meld that one at once. Meld and lay off, if you wish. Then discard one."),
			},
		},
		{
			name: "deal",
			cues: cues{
				"deal|dealt|dealer|misdeal|redeal|cut|hand size|set up|setup|give out|hand out|dish out":   6,
				"who|whose|which player + first|start|lead|begin|shuffle":                                  6,
				"how many cards + each|get|start|begin|player|per|people|everyone|apiece":                  5,
				"how many|second|two|2|one|extra|another|number of + deck|pack":                            3,
				"how many decks|how many packs|clockwise|anticlockwise|direction|starting hand|start with": 5,
				"gave us|give us|given|gets + seven|ten|six|7|10|6|cards":                                  3,
				"players|people|of us + seven|ten|six|7|10|6":                                              2,
				"how many cards": 2,
			},
			wording: Rules.onDeal,
			differs: map[Game]wording{Rumino: func(r Rules, at Table) string { return "The highest card drawn deals first. " + r.onDealing(at) }},
			rules:   []Key{handSize, packs, jokers, NextDealer},
		},
		{
			name: "change-draw",
			cues: cues{
				"@take|@stock|@pile + instead|switch|swap|change|undo|rather|redo|different|again|final|wrong one|then went|another|other pile|wrong pile|meant|stuck with": 5,
				"redraw|change mind|changed mind|second thoughts|take back|takeback|backsies|no backs":                                                                      3,
				"put back|puts back|putting back|return|give back":                                                                                                          3,
				"@take|looked|peek|touch + now want|then want|but want|dont want|didnt like|dont like|doesnt like|decide|keep|too late|commit":                              5,
				"once|after + @take + yours|mine|keep|seen|look":                                                                                                            5,
				"@take + @stock + @throw|@pile": 2,
				"@take":                         1,
			},
			wording: says("A card that is taken from the discard pile, or drawn from the stock and seen, is kept. There is no switching."),
		},
		{
			name: "same-discard",
			cues: cues{
				"@throw + same|straight back|right back|straight away|right away|immediately|very|again": 6,
				"@throw + just|card i|one i|what i|card he|card she|card you|card they + @take":          7,
				"@throw + @take": 3,
				"@throw|get rid + hold|wait|how soon|different|upcard|next turn": 5,
				"straight back|right back + @take":                               4,
				"rediscard|re discard|same card":                                 6,
			},
			wording: says("The card just taken from the discard pile may not be discarded in that turn."),
		},
		{
			name: "going-out",
			cues: cues{
				"@out|float":                       5,
				"go out on|go out by|finish by":    5,
				"@out|finish|end|win|out + @throw": 4,
				"last card|final card|last discard|final discard|one card left|down to one|last one": 4,
				"no|not|without|nothing|never|keep|last|final + @throw":                              3,
				"empty|emptied|finish|all cards|every card|everything|no cards|last + hand|@lay":     3,
			},
			wording: says("Every turn ends with a discard, the last one too: to go out, keep a card to throw."),
			differs: map[Game]wording{
				Gin:    says("Every turn ends with a discard, the last one too: you knock as you discard. Only a big gin has none."),
				Knock:  says("Every turn ends with a discard, but you may knock at any point of your turn, and that ends the round."),
				Rumino: says("Every turn ends with a discard. You knock before drawing, in place of a turn."),
			},
		},
		{
			name: "exposed-card",
			cues: cues{
				"expose|tipped|reveal|flash|glimpse|fell|fall|fallen|drop|slid|slip|spill|stuck together|wrong way|upside down|boxed|visible": 6,
				"saw|seen|see|show|shown|flip|turned over|turned up|face up|knocked over|turn one":                                            2,
				"saw|seen|see|show|shown|flip|turn|knock|peek|extra|landed + @oops":                                                           6,
				"saw|seen|see|show|shown|flip|turned|face up|knocked + @stock|next card|top card":                                             3,
				"@oops": 1,
			},
			wording: says("A stock card that is shown by accident is shown to all, and goes to the bottom of the stock."),
		},
		{
			name: "empty-stock",
			cues: cues{
				"run out|ran out|out of cards|exhaust|last couple|last few|last two|deplete|used up|reshuffle|re shuffle|stalemate|dry|dries|run low|through whole|through pack|through deck": 8,
				"@stock|middle|to draw|to pick|to draw from|pile is|pile has + empty|gone|nothing|no more|no cards|none|finish|end of|bottom of|left|last card":                               7,
				"shuffle|turn over|flip|recycle|reuse + discard|throwaway|pile over":                                                                                                          7,
				"dead|no more cards|no cards left|nothing left": 3,
			},
			wording: says("When the stock runs out, turn the discard pile over, unshuffled, and play on."),
			differs: map[Game]wording{
				Gin:         says("With two cards left in the stock and no knock, the hand is dead. Nobody scores, and the same player deals again."),
				FiveHundred: says("When the stock runs out the round ends. Everyone scores what they melded, less what they hold."),
			},
		},
		{
			name: "lay-off",
			cues: cues{
				"lay off|laid off|layoff|adding to|adding on|on knocker|stick on|lay cards off|lay card off|play off|tag|tack|extend|build on|hit on|piggyback|add to|add on|add onto": 8,
				"add|adding|stick|attach|append|put on|play on|go on|onto|fourth|4th|end of + @meld|@other|table":                                                                      5,
				"lay off + gin|knock":                                         3,
				"@other + @meld":                                              3,
				"before|havent|hasnt|yet|first + @lay":                        2,
				"play|put|lay|place + on|onto + @meld|@other|@rank":           2,
				"on set|on run|on meld|on book|onto set|onto run|onto meld":   4,
				"go on|fit on|play there|put there|fourth|4th|play on|put on": 2,
			},
			wording: Rules.onLayOff,
			rules:   []Key{layOffRestriction, layOffs, LayOffOnGin},
		},
		{
			name: "joker-swap",
			cues: cues{
				"@wild + swap|switch|trade|exchange|replace|steal|stole|stolen|nick|pinch|retrieve|retrieval|reclaim|redeem|free|buy|move|reuse|use again|rescue|swipe": 11,
				"@wild + can i have|can i take|can i get": 7,
				"@wild + @take|have|get|stuck|stay + real|natural|actual|true|proper|back|table|out of|off|down as|for good|from|stay put|once": 7,
			},
			wording: says("A wild card on the table stays there."),
			differs: map[Game]wording{
				Contract: says("A player who has laid down may swap the true card for a joker in a run. Any other wild card on the table stays there."),
			},
		},
		{
			name: "invalid-meld",
			cues: cues{
				"@meld|@lay + invalid|illegal|wrong|bad|false|dud|incorrect|improper|faulty|bogus|no good|isnt|wasnt|not valid|mess|botch|misread|dont go together|dont match|rubbish|turned out|turns out|shouldnt|caught|snuck|sneak|cheat|thought i had|@oops": 8,
				"penalty|penalise|penalize|punish|punishment|forfeit|fine for|mismeld|misplay|misdeclare": 5,
				"@meld|@lay + noticed|spotted|realised|realized|discovered|found out":                     6,
				"turned out|turns out + @rank|@meld":                                                      6,
				"@meld|@lay + gap|missing|noticed|doesnt work|didnt work + already|down|table":            6,
			},
			wording: Rules.onInvalidMeld,
			rules:   []Key{InvalidMeldPenalty},
		},
		{
			name: "melds",
			cues: cues{
				"@meld|pair": 3,
				"@meld|pair + what is|whats|what counts|what makes|how many|how long|minimum|maximum|shortest|longest|enough|valid|legal|ok|explain": 2,
				"suit|colour|color|red|black|consecutive|in row|duplicate|identical|of spades|of hearts|of clubs|of diamonds":                        2,
			},
			wording: Rules.onMelds,
			rules:   []Key{minRun, maxSet, repeatSuits},
		},
		{
			name: "aces",
			cues: cues{
				"ace": 5,
				"ace + high|low|@meld|after|before|follow|above|below|end|king|two|both":     3,
				"corner|wrap|wraparound|q k|k 2|qka|ka2|a23|akq|jqka|king ace|ace two|ace 2": 8,
			},
			wording: Rules.onAces,
			rules:   []Key{aceHigh, aceLow, roundTheCorner},
		},
		{
			name:    "jokers",
			cues:    cues{"@wild": 6, "@wild + how many|limit|any card|stand|substitute|fill|all|play with|using|leave": 2},
			wording: Rules.onJokers,
			rules:   []Key{jokers, wild, wildLimit},
		},
		{
			name: "values",
			cues: cues{
				"worth|value": 7,
				"@rank + @points|cost|against me|how much|count as|count for|add up": 7,
				"@rank + holding|in hand|left with|caught with + @points|cost|count": 3,
				"@points|cost|count + card": 3,
				"face card|picture|court|tot up|add up|count up|tally|count hand|count cards|deadwood": 3,
				"@rank + 1|10|11|15|one|eleven|fifteen + or":                                           4,
			},
			wording: Rules.onValues,
			rules:   []Key{values, LowAceValue},
		},
		{
			name: "going-rummy",
			cues: cues{
				"go rummy|goes rummy|went rummy|gone rummy|call rummy|shout rummy|yell rummy|say rummy|said rummy|as rummy|for rummy|rummy bonus|concealed|multiplier": 9,
				"rummy":        2,
				"double|twice": 4,
				"at once|one go|oner|one turn|single turn|single go|out in one|all in one|one shot|one move + whole|entire|all|everything|lot|nothing|@out": 9,
			},
			only:    RummyMultiplier,
			wording: Rules.onGoingRummy,
			rules:   []Key{RummyMultiplier},
		},
		{
			name:    "knock",
			cues:    cues{"knock|knocker|undercut|underknock|rap|tap|oklahoma": 6, "knock + when|limit|can i|deadwood|@points|tie|less|lower": 3, "deadwood": 2, "deadwood + end|stop|down to|low enough": 4},
			only:    KnockLimit,
			wording: func(r Rules, _ Table) string { return r.mayKnock() },
			differs: map[Game]wording{Gin: Rules.onKnockInGin, Knock: Rules.onKnockInKnock, Rumino: Rules.onKnockInRumino},
			rules:   []Key{KnockLimit, UndercutBonus, SpadesDouble, KnockPenalty, TiePenalty},
		},
		{
			name: "gin",
			cues: cues{
				"gin": 5,
				"big gin|go gin|goes gin|went gin|gone gin|call gin|for gin|gin bonus|get gin|got gin|is gin|ginned|gin be": 4,
				"no deadwood|zero deadwood|0 deadwood": 7,
				"all ten|all 10|all eleven|all 11":     7,
			},
			only:    GinBonus,
			wording: says("Gin is a knock with no deadwood."),
			differs: map[Game]wording{Gin: Rules.onGinInGin, Knock: Rules.onGinInKnock, Rumino: Rules.onGinInRumino},
			rules:   []Key{GinBonus, BigGinBonus, LayOffOnGin, GinWinsTies},
		},
		{
			name: "contract",
			cues: cues{
				"contract|phase|quota": 9,
				"round|hand + what|which + need|go down|collect|require|have to have|must|looking for|going for|after": 6,
				"round|get down|go down + how many|which|what + set|run":                                               7,
				"round|hand + two sets|two runs|three sets|three runs|2 sets|2 runs|3 sets|3 runs|one set|one run":     7,
				"collect|requirement": 3,
			},
			only:    contracts,
			wording: Rules.onContract,
			rules:   []Key{contracts, touchingRuns},
		},
		{
			name: "rumino",
			cues: cues{
				"rumino|romino|rummino":                                8,
				"rumino + what|call|get|got|have|count|need|beat|hand": 2,
				"seven of kind|7 of kind|seven card|7 card|straight of seven|run of seven|run of 7|all seven|all 7|seven in row|seven of same + kind|run|straight|same|row|rank|sequence": 9,
				"instant|on spot|outright|straight away|automatic + win": 5,
			},
			only:    RuminoWilds,
			wording: Rules.onRumino,
			rules:   []Key{RuminoWilds},
		},
		{
			name: "rebuy",
			cues: cues{
				"rebuy|re buy|buy back|bought back|buy in|buyin|buyback|buy way": 11,
				"@again":                      7,
				"@bust":                       5,
				"pay|paid + again|@bust|stay": 4,
			},
			only:    Rebuy,
			wording: Rules.onRebuy,
			rules:   []Key{Rebuy, RebuyLimit, RebuyMinPlayers},
		},
		{
			name: "winning",
			cues: cues{
				"win|won|winner|victory|lose|loser|champion|last one standing":                       4,
				"tie|tied|tiebreak|tiebreaker|level|dead heat|same score|same total|equal":           5,
				"target|play to|play up to|playing up to|first to|game over|how many rounds|shutout": 7,
				"game|match|when + end|over|finish|stop|last":                                        4,
				"pass|past|over|cross|both + 100|500|hundred":                                        4,
				"highest|lowest|most|fewest|reach|hit + @points|100|500|win":                         3,
			},
			wording: Rules.onWinning,
			rules:   []Key{TargetScore, Rounds, Ties, GameBonus, BoxBonus, Shutout},
		},
	}
}

const drawAndDiscard = "Draw one card, from the stock or the discard pile, and discard one. Melds stay in the hand until someone knocks."
