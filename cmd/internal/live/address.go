package live

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
)

// ThisMachine is a free port that no other machine can reach.
const ThisMachine = "127.0.0.1:0"

// CheckAddress refuses an address that is not a host and a port, or that stands for every network at once.
func CheckAddress(address string) error {
	host, port, err := net.SplitHostPort(address)
	if _, notAPort := strconv.ParseUint(port, 10, 16); err != nil || notAPort != nil {
		return fmt.Errorf("%.60q is not a host and a port. Type it like --listen 192.168.1.20:8080, or with port 0 for a free one.", address)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		return fmt.Errorf("%.60q would listen on every network at once. Name one of this machine's addresses, or use --share.", address)
	}
	return nil
}

// IsShared reports whether another machine could reach the board at a URL.
func IsShared(boardURL string) bool {
	parsed, err := url.Parse(boardURL)
	return err != nil || !net.ParseIP(parsed.Hostname()).IsLoopback()
}

func cannotListen(address string, cause error) error {
	if inCall, found := errors.AsType[*os.SyscallError](cause); found {
		cause = inCall.Err
	}
	return fmt.Errorf("The board cannot listen on %.60s: %w. Give --listen one of this machine's addresses, with a port that is not in use, or port 0.", address, cause)
}

// Interface is one of this machine's connections to a network.
type Interface struct {
	Name      string
	Flags     net.Flags
	Addresses []netip.Addr
}

// Interfaces lists this machine's interfaces, each with the addresses that can be read.
func Interfaces() (all []Interface) {
	found, _ := net.Interfaces()
	for _, one := range found {
		listed := Interface{Name: one.Name, Flags: one.Flags}
		addresses, _ := one.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				listed.Addresses = append(listed.Addresses, prefix.Addr())
			}
		}
		all = append(all, listed)
	}
	return all
}

// notHome lists prefixes of the interface names of containers, virtual machines and VPNs, which have private addresses too.
const notHome = "docker br- veth virbr vbox vmnet vmware virtualbox bridge lxc lxd cni podman tun tap utun wg zt"

func (i Interface) couldBeHome() bool {
	const wanted, unwanted = net.FlagUp | net.FlagRunning, net.FlagLoopback | net.FlagPointToPoint
	beginsSo := func(prefix string) bool { return strings.HasPrefix(strings.ToLower(i.Name), prefix) }
	return i.Flags&(wanted|unwanted) == wanted && !slices.ContainsFunc(strings.Fields(notHome), beginsSo)
}

// HomeAddress returns a free port on the private IPv4 address that a phone in the house is likeliest to reach.
func HomeAddress(interfaces []Interface) (string, error) {
	var private []netip.Addr
	for _, one := range interfaces {
		for _, address := range one.Addresses {
			if one.couldBeHome() && address.Is4() && address.IsPrivate() {
				private = append(private, address)
			}
		}
	}
	if private == nil {
		return "", errors.New("This machine is on no home network, so the board cannot be shared. " +
			"Join the Wi-Fi that the phones are on, or name an address with --listen HOST:PORT.")
	}
	// Home routers mostly give out 192.168.x.x, some 10.x.x.x, and few 172.16.x.x.
	rarity := func(address netip.Addr) int { return slices.Index([]byte{192, 10, 172}, address.As4()[0]) }
	likeliest := slices.MinFunc(private, func(a, b netip.Addr) int { return cmp.Compare(rarity(a), rarity(b)) })
	return netip.AddrPortFrom(likeliest, 0).String(), nil
}
