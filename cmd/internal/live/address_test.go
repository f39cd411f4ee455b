package live

import (
	"net"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/ledger"
)

func TestToShareIsToTakeOnePrivateAddressOfTheHomeNetwork(t *testing.T) {
	const working = net.FlagUp | net.FlagRunning
	made := func(name string, flags net.Flags, addresses ...string) Interface {
		return Interface{name, flags, pie.Map(addresses, netip.MustParseAddr)}
	}
	notAtHome := []Interface{
		made("lo", working|net.FlagLoopback, "127.0.0.1", "10.255.255.254"), made("docker0", working, "172.17.0.1"),
		made("VirtualBox Host-Only Network", working, "192.168.56.1"), made("work", working|net.FlagPointToPoint, "192.168.7.2"),
		made("eth0", net.FlagUp, "192.168.0.9"), made("eth1", working, "203.0.113.7", "169.254.3.4", "100.64.0.2", "fd00::2"),
	}
	for want, home := range map[string][]Interface{
		"192.168.1.20:0": {made("eth2", working, "10.0.0.5"), made("wlan0", working, "fe80::1", "192.168.1.20")},
		"10.0.0.5:0":     {made("en1", working, "172.20.10.2"), made("en0", working, "10.0.0.5"), made("en2", working, "10.0.0.6")},
		"172.20.10.2:0":  {made("Wi-Fi", working, "172.20.10.2")},
	} {
		if got, err := HomeAddress(append(notAtHome, home...)); got != want || err != nil {
			t.Errorf("it takes %q (%v), want %s", got, err, want)
		}
	}
	if got, err := HomeAddress(notAtHome); err == nil || !strings.Contains(err.Error(), "--listen") {
		t.Errorf("away from home it takes %q (%v)", got, err)
	}
}

func TestAnAddressIsOneHostAndAPort(t *testing.T) {
	for address, want := range map[string]string{
		"127.0.0.1:0": "", "localhost:8080": "", "[::1]:8080": "",
		"8080": "not a host and a port", "localhost:http": "not a host and a port", "localhost:65536": "not a host and a port",
		":8080": "every network", "0.0.0.0:8080": "every network", "[::]:0": "every network",
	} {
		if err := CheckAddress(address); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", address, err, want)
		}
	}
}

func TestAPortInUseIsRefusedWithWhatToTypeInstead(t *testing.T) {
	c := newClub(t).serve()
	taken := must(url.Parse(c.url)).Host
	if _, err := New(c.app, ledger.Current).Listen(taken); err == nil || !strings.Contains(err.Error(), taken) || !strings.Contains(err.Error(), "port 0") {
		t.Errorf("got %v", err)
	}
}
