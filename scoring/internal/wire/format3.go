package wire

// Format 3 adds fields to format 2 in the same way, so these forms read all three.

type event3 struct {
	event2
	ByDrops bool     `json:"by_drops,omitempty"` // of the split
	Paid    []share2 `json:"paid,omitempty"`
}
