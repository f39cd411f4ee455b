package view

import (
	"strings"

	"github.com/skip2/go-qrcode"
)

// BoardJSON is where the board is.
type BoardJSON struct {
	URL string `json:"url"`
}

// Board prints the board's address, which is never wrapped. A shared one has a QR code, and a warning.
func (p *Printer) Board(url string, isShared bool) error {
	if !isShared {
		p.Line("The board is at this address, on this machine only:")
		p.unwrapped(url)
		return nil
	}
	if err := p.qrCode(url); err != nil {
		return err
	}
	p.Line("Scan that with a phone on the same network, or open:")
	p.unwrapped(url)
	p.Line("Anyone there with the address can look, and ask the referee. Nobody can change the score from it.")
	return nil
}

// qrCode draws the light squares, in white on black whatever the terminal's own colours are.
func (p *Printer) qrCode(text string) error {
	code, err := qrcode.New(text, qrcode.Low)
	if err != nil {
		return err
	}
	picture := code.ToSmallString(false)
	for row := range strings.SplitSeq(strings.TrimSuffix(picture, "\n"), "\n") {
		if p.colour {
			row = "\x1b[97;40m" + row + "\x1b[0m"
		}
		p.unwrapped(row)
	}
	return nil
}
