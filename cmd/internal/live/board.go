// Package live serves the board: a page that follows the game, and takes questions for the referee. It only reads.
package live

import (
	"crypto/rand"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/example/rummy/cmd/internal/app"
)

// The limits. Twenty viewers are usual, and each has a request under way for a moment in every 300 ms.
const (
	mostRequests    = 64   // at once; more get a 503
	mostQuestions   = 8    // being answered or waiting; more get a 429
	mostConnections = 1000 // more are closed, so that the program keeps the descriptors to save a round
	longestRequest  = 16 << 10
	timeToRead      = 5 * time.Second
	timeToWrite     = 10 * time.Second
)

// Board is a page at a secret path. It reads nothing, and opens no port, until it is told to listen.
type Board struct {
	watcher *watcher
	server  *http.Server
	urls    map[string]string // by the address that was asked for
	path    string
}

// New returns the board of a session, or of whichever is current.
func New(a *app.App, session int) *Board {
	return &Board{watcher: newWatcher(a, session), urls: map[string]string{}}
}

// Listen serves the board at an address too, unless it does already, and returns its URL there.
func (b *Board) Listen(address string) (url string, err error) {
	if url, isServed := b.urls[address]; isServed {
		return url, nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return "", cannotListen(address, err)
	}
	if b.server == nil {
		b.start()
	}
	go func() { _ = b.server.Serve(listener) }() // it returns when the board is closed
	b.urls[address] = fmt.Sprintf("http://%s%s", listener.Addr(), b.path)
	return b.urls[address], nil
}

func (b *Board) start() {
	b.watcher.start()
	b.path = "/" + strings.ToLower(rand.Text()) // 130 bits
	var connections atomic.Int64
	b.server = &http.Server{
		Handler: newHandler(b.path, b.watcher), DisableGeneralOptionsHandler: true, MaxHeaderBytes: longestRequest,
		ReadTimeout: timeToRead, WriteTimeout: timeToWrite,
		ErrorLog: log.New(io.Discard, "", 0), // nothing from the network may write over the prompts
		ConnState: func(conn net.Conn, state http.ConnState) {
			switch {
			case state == http.StateClosed:
				connections.Add(-1)
			case state == http.StateNew && connections.Add(1) > mostConnections:
				_ = conn.Close()
			}
		},
	}
}

// Close stops serving and reading.
func (b *Board) Close() {
	if b.server != nil {
		_ = b.server.Close() // a port that will not close goes with the program
		b.watcher.stop()
	}
}
