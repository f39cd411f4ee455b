package view

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestADecoderReadsTheAddressFromTheQRCode(t *testing.T) {
	if _, err := exec.LookPath("zbarimg"); err != nil {
		t.Skip("zbarimg is needed to read the code")
	}
	const url, scale = "http://127.0.0.1:54321/abcdefghijklmnopqrstuvwxyz", 4
	var pixels []string // a row each, in which 1 is black
	for _, line := range Lines(func(p *Printer) { _ = p.Board(url, true) }) {
		if strings.HasPrefix(line.Text, "█") {
			upper := strings.NewReplacer("█", "0", "▀", "0", "▄", "1", " ", "1").Replace(line.Text)
			lower := strings.NewReplacer("█", "0", "▀", "1", "▄", "0", " ", "1").Replace(line.Text)
			pixels = append(pixels, upper, lower)
		}
	}
	picture := fmt.Sprintf("P1 %d %d\n", scale*len(pixels[0]), scale*len(pixels))
	for _, row := range pixels {
		picture += strings.Repeat(strings.NewReplacer("0", strings.Repeat("0", scale), "1", strings.Repeat("1", scale)).Replace(row)+"\n", scale)
	}
	path := filepath.Join(t.TempDir(), "code.pbm")
	if err := os.WriteFile(path, []byte(picture), 0o600); err != nil {
		t.Fatal(err)
	}
	if read, err := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", path).Output(); strings.TrimSpace(string(read)) != url {
		t.Errorf("it reads %q: %v", read, err)
	}
}
