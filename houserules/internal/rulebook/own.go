package rulebook

import "slices"

// Own is a topic that a table has added. It has no examples, so it is found by the words of its name and its ruling.
type Own struct{ Name, Ruling string }

// withOwn lets the table's own topics into a match.
//
// One whose whole name is in the question comes first, and is sure, unless that name is one word and the rulebook is sure
// of another. One that only has a word of its name there, or two of its ruling, is shown among the nearest, and never
// displaces an answer that is sure.
func (m *matcher) withOwn(match Match, question string, own []Own) Match {
	if own == nil {
		return match
	}
	asked := m.gist(question)
	var named, hinted []string
	longest := 0
	for _, topic := range own {
		name := m.gist(topic.Name)
		switch said := countShared(name, asked); {
		case said > 0 && said == len(name) && said > longest:
			named, longest = slices.Insert(named, 0, topic.Name), said
		case said > 0 && said == len(name):
			named = append(named, topic.Name)
		case 2*said >= max(len(name), 1) || countShared(m.gist(topic.Ruling), asked) >= 2:
			hinted = append(hinted, topic.Name)
		}
	}
	switch {
	case len(named) == 1 && (longest > 1 || !match.Sure):
		return Match{Topics: named, Sure: true}
	case named != nil:
		return nearest(named, match.Topics)
	case hinted == nil || match.Sure:
		return match
	case match.Topics == nil:
		return nearest(hinted)
	}
	return nearest(match.Topics[:2], hinted)
}

func nearest(topics ...[]string) Match {
	all := slices.Concat(topics...)
	return Match{Topics: all[:min(len(all), mostShown)]}
}

// A gist is the stems of a text's words, but for the small ones. Unlike terms, they need not be in the vocabulary.
type gist map[string]bool

func (m *matcher) gist(text string) gist {
	stems := gist{}
	for word := range wordsOf(text) {
		heard := m.hear(word)
		isSmall := len(heard) == 0 || m.entries[heard[0].sense].isSmall
		if !isSmall {
			stems[stemOf(word)] = true
		}
	}
	return stems
}

func countShared(a, b gist) (count int) {
	for stem := range a {
		if b[stem] {
			count++
		}
	}
	return count
}
