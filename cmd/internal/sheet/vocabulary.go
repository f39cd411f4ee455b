package sheet

import (
	"strings"
	"sync"

	"github.com/elliotchance/pie/v2"
)

// This file lists the words with which sheets label what is not a player. None of them is a common name.

// A vocabulary is words in lower case, with a space on each side of each.
type vocabulary string

func (v vocabulary) has(word string) bool { return strings.Contains(string(v), " "+word+" ") }

// allIn reports whether there are words, and each is in the list. Lists are joined with +.
func allIn(words []string, list vocabulary) bool { return len(words) > 0 && pie.All(words, list.has) }

const (
	playerWords vocabulary = " player players who person participant member user username spieler joueur jugador giocatore speler jogador "
	nameWords   vocabulary = " name names nickname full display nom nombre nome naam "
	teamWords   vocabulary = " team teams side pair mannschaft équipe equipe equipo squadra "
	winnerWords vocabulary = " winner winners winning won sieger gewinner gagnant vainqueur ganador vincitore winnaar vencedor "
	loserWords  vocabulary = " loser losers losing verlierer perdant perdedor "
	scoreWords  vocabulary = " score scores scored point points pts pt punkte puntos punti punten pontos poäng "
	totalWords  vocabulary = " total totals totaal totale sum sums summe somme gesamt subtotal grand running cumulative cum overall σ 合計 "
	dateWords   vocabulary = " date dates day datetime timestamp when datum fecha 日付 日期 "
	roundWords  vocabulary = " round rounds rnd rd hand hands deal runde manche ronda ronde rodada "
	gameWords   vocabulary = " game games session match play variant spiel partie partida partita jeu juego "
	periodWords vocabulary = " year season month week night evening table event tournament jahr saison année año "

	// These say only that a column numbers its rows.
	idWords vocabulary = " # id ids no nr num number index idx ref uuid guid seq sequence unnamed "
	// A heading that ends in one of these is a figure about a player, and not their score: Ann's rank.
	measureWords vocabulary = " " +
		"% rank ranking place placement position seat order count year wins losses average avg mean median pct percent percentage " +
		"rate ratio rating elo diff difference delta margin spread bid bids tricks bonus penalty deadwood duration minutes seconds " +
		"meld melds cards flag code balance winnings profit money amount platz rang "
	// These label other things that sheets keep.
	otherWords vocabulary = " " +
		"final net dealer dealt geber note notes comment comments remark remarks notiz notizen time times hours mins secs length " +
		"location venue host role faction colour color type mode status result outcome version level stage phase turn turns move " +
		"moves step row start started starting starter first last end ended finished finish completed incomplete ignored played " +
		"playing created updated modified new is has was out went left remaining made taken lost loss draw draws tie tied ties " +
		"knock knocks knocker knocked undercut undercuts gins boxes bonuses penalties multiplier contract target limit goal pot " +
		"pool stake stakes bet ante rebuy rebuys paid owed card upcard jokers trumps suit deck decks discard discards canastas " +
		"value size age seed checksum check streak best worst highest lowest maximum minimum previous prev next current before " +
		"after change bgg board group league division series set sets key reward episode iteration trial "

	// These are a label as often as a nickname, so a column that has one alone is a player, with a warning.
	doubtfulWords vocabulary = " " +
		"gin win won rummy wild trump cash lead box buy pos n bet ante elo age has is pt host left first last best new out set "
	// These are labels so often that no warning is given for a column of numbers that has one.
	usualLabels vocabulary = " # id no nr num number index game games spiel session week month year time final dealer geber winner " +
		"note notes notiz notizen comment comments remark remarks "
	joiningWords vocabulary = " of the per by in at for to "
)

var labelWords = sync.OnceValue(func() map[string]bool {
	all := playerWords + nameWords + teamWords + winnerWords + loserWords + scoreWords + totalWords + dateWords + roundWords +
		gameWords + periodWords + idWords + measureWords + otherWords
	set := map[string]bool{}
	for word := range strings.FieldsSeq(string(all)) {
		set[word] = true
	}
	return set
})

func isLabelWord(word string) bool { return labelWords()[word] }

// These label a row that is not a round.
const (
	sumWords     vocabulary = " total totals subtotal sum summe gesamt totaal totale "
	summaryWords vocabulary = " average averages avg mean median win wins won winner winners place places rank ranking position " +
		"best worst difference diff behind count played per durchschnitt schnitt platz moyenne "
)
