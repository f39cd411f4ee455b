package cmd

import (
	"net"
	"net/netip"
	"testing"

	"github.com/example/rummy/cmd/internal/live"
)

func TestTheBoardListensOnThisMachineUnlessItIsAskedToShare(t *testing.T) {
	madeUp := func() []live.Interface {
		return []live.Interface{{Name: "wlan0", Flags: net.FlagUp | net.FlagRunning, Addresses: []netip.Addr{netip.MustParseAddr("192.168.1.20")}}}
	}
	for flags, want := range map[boardFlags]string{
		{}: "127.0.0.1:0", {share: true}: "192.168.1.20:0", {listen: "[::1]:8080"}: "[::1]:8080", {share: true, listen: "10.0.0.5:0"}: "10.0.0.5:0",
	} {
		if got, err := flags.address(madeUp); got != want || err != nil {
			t.Errorf("%+v gives %q (%v), want %s", flags, got, err, want)
		}
	}
	if _, err := (boardFlags{share: true}).address(func() []live.Interface { return nil }); exitCode(err) != exitRefused {
		t.Errorf("with no network: %v", err)
	}
}
