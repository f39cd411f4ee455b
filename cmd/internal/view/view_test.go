package view

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

func everything(s saved.Session) func(*Printer) {
	return func(p *Printer) {
		p.Sheet(s)
		p.Chart(s)
		p.Standings(s)
		p.Log(s)
	}
}

func asJSON(t *testing.T, s saved.Session) string {
	t.Helper()
	data, err := json.Marshal(Standings(s))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAMeldIsNeverBrokenAcrossLines(t *testing.T) {
	s := play(t, "gin Ann Bob", "Ann: knock 9s 10s Js Qs Kh Kc Kd 2c 2d Ah Bob: 30")
	for width := 24; width <= 50; width++ {
		text := shown(t, width, func(p *Printer) { p.Log(s) })
		wantIn(t, text, "9♠ 10♠ J♠ Q♠", "K♣ K♦ K♥")
		wantToFit(t, width, text)
	}
}

func TestARebuysLabelStaysInItsOwnPlayersBlock(t *testing.T) {
	s := play(t, "rumino Annabel Bernard Cornelia Dorothea Evangeline",
		"points Ann: 10 Ber: 20 Cor: 30 Dor: 40 Eva: 105", "rebuy Eva")
	blocks := strings.Split(strings.TrimSpace(shown(t, 40, func(p *Printer) { p.Sheet(s) })), "\n\n")
	if len(blocks) < 2 {
		t.Fatalf("the sheet should be too wide for one block: %q", blocks)
	}
	for _, block := range blocks {
		if strings.Contains(block, "rebuy") != strings.Contains(block, "Evangeline") {
			t.Errorf("the rebuy is Evangeline's:\n%s", block)
		}
	}
}

func TestPartnersHaveOneRowAndOneColumn(t *testing.T) {
	s := play(t, "500 Ann Bob Cy Dee teams=2 stake=1 currency=£", "points Ann: 300 Bob: 20 Cy: 210 Dee: -5")
	wantIn(t, shown(t, 80, everything(s)), "# Ann & Cy Bob & Dee\n1 +510 510 +15 15", "* Ann & Cy · o Bob & Dee", "2 Bob & Dee 15",
		"Ann & Cy win, and split the pool of £4.00.", "Bob pays Ann £1.00", "Partners: Ann & Cy against Bob & Dee")
	data := asJSON(t, s)
	wantIn(t, data, `"players":["Ann","Cy"],"total":510,"place":1}`, `"columns":[]`, `"pool":"4.00"`)
	if strings.Contains(data, "£") {
		t.Errorf("the currency's sign is in the JSON: %s", data)
	}
}

func TestHollywoodsGamesStandSideBySide(t *testing.T) {
	s := play(t, "gin Max Yan columns=3", "Max: knock 2 Yan: 20", "Yan: knock 2 Max: 14", "Max: knock 2 Yan: 92")
	wantIn(t, shown(t, 80, everything(s)), "│1st game │2nd game │3rd game", "3 │108 │ 90 │ Max +90", "Max won the 1st game.",
		"10 short of 100 in the 2nd", "Scored in the 1st and 2nd games")
	wantIn(t, asJSON(t, s), `"columns":[{"finished":true,"winners":["Max"],"totals":[258,37]},{"finished":false,"winners":[],"totals":[90,0]},`)
	wantToFit(t, 40, shown(t, 40, everything(s)))
}

func TestTheHeadingSaysWhoPlaysAndWhatIsWild(t *testing.T) {
	for want, s := range map[string]saved.Session{
		"Round 2 · Ann plays Cy · Cy deals": play(t, "gin Ann Bob Cy", "Ann: gin Bob: 9"),
		"Bob deals 4 each · fours wild":     play(t, "three-thirteen Ann Bob", "Ann: out Bob: 22"),
	} {
		wantIn(t, shown(t, 80, func(p *Printer) { p.Heading(s) }), want)
	}
}

func TestAnEveningIsWrappedAtWordsOnlyOnATerminal(t *testing.T) {
	games := []saved.Session{play(t, "rummy Annabel Bernard Cornelia stake=1", "points Ann: 0 Ber: 100 Cor: 20")}
	today := scoring.LastEvening(saved.Sessions(games))
	evening := recap.Evening(games, today)
	wantIn(t, shown(t, 24, func(p *Printer) { p.Evening(evening, today) }), "Rummy: Annabel won\n(Annabel 0, Cornelia 20,\nBernard 100)\n")
	if piped := Lines(func(p *Printer) { p.Evening(evening, today) })[1].Text; piped != "Rummy: Annabel won (Annabel 0, Cornelia 20, Bernard 100)" {
		t.Errorf("off a terminal the line is %q", piped)
	}
}

func TestNoTextCanCommandTheTerminal(t *testing.T) {
	if text := shown(t, 80, func(p *Printer) { p.Line("%s", "a\x1b[2Jb\u202ec") }); text != "a\uFFFD[2Jb\uFFFDc\n" {
		t.Errorf("it prints %q", text)
	}
}

func TestStatsFitEightyColumnsOffATerminalToo(t *testing.T) {
	const winner, loser = "Bartholomew-Featherstonehaugh-Cholmondel", "Wilhelmina-Featherstonehaugh-Cholmondele"
	games := []saved.Session{play(t, "gin "+winner+" "+loser+" stake=1000000", "Bar: gin Wil: 99")}
	season := recap.Evening(games, scoring.LastEvening(saved.Sessions(games)))
	var text strings.Builder
	p := New(&text)
	p.Stats(season)
	if err := p.Flush(); err != nil {
		t.Fatal(err)
	}
	wantToFit(t, 80, text.String())
	wantIn(t, text.String(), "+1000000.00", winner, loser)
}
