package referee

import (
	"fmt"
	"sync"
	"testing"
)

func TestNoTwoLayoutsShareMemoryEvenAcrossGoroutines(t *testing.T) {
	r, hands := Standard(), ginHands()
	layouts := make([]Layout, len(hands))
	var arranging sync.WaitGroup
	for i, hand := range hands {
		arranging.Go(func() { layouts[i], _ = r.Arrange(hand) })
	}
	arranging.Wait()
	for i, hand := range hands {
		kept := fmt.Sprint(layouts[i])
		again, err := r.Arrange(hand)
		if err != nil || kept != fmt.Sprint(again) {
			t.Fatalf("%v was left as %v, and lies as %v (%v)", hand, kept, again, err)
		}
	}
}
