package rulebook

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// An Edition is the rulebook of one game, or of a preset that has rulings of its own.
//
// games/gin.txt has the rulings in which Gin differs from those in rulings/, and lists those that it shares.
// games/contract.liverpool.txt does the same over Contract's. A topic that is in neither gets no ruling, and never another game's.
type Edition struct {
	topics  []Topic
	matcher func() *matcher
}

// Topics lists the topics in the order of play.
func (e *Edition) Topics() []Topic { return e.topics }

// editions keeps those that have been read, by the name of their last file.
var editions sync.Map

// For returns a table's edition: its game's, or that of the first of the game's presets whose "Played when" holds.
func For(game string, at Facts) *Edition {
	names := []string{game}
	paths, _ := fs.Glob(files, "games/"+game+".*.txt") // a game's name is a sound pattern
	for _, path := range paths {
		preamble, _ := sectionsOf(textOf(path))
		if condition(labelled(preamble, "Played when")).holds(at) {
			names = append(names, strings.TrimSuffix(strings.TrimPrefix(path, "games/"), ".txt"))
			break
		}
	}
	last := names[len(names)-1]
	e, found := editions.Load(last)
	if !found {
		e, _ = editions.LoadOrStore(last, newEdition(names...))
	}
	return e.(*Edition)
}

// newEdition lays some files of games/ over the shared rulings. Its matcher learns only their examples and the shared ones,
// so that one game's topics cannot mislead it in another.
func newEdition(names ...string) *Edition {
	e := &Edition{topics: sharedTopics()}
	for _, name := range names {
		e.topics = overlay(e.topics, textOf("games/"+name+".txt"))
	}
	e.matcher = sync.OnceValue(func() *matcher { return newMatcher(synonyms(names...), examples(names...), e.topics) })
	return e
}

// unruled is for a topic that a game's file does not mention.
const unruled = "The rulebook has no ruling on this for {title}, so the table must agree on one."

func overlay(base []Topic, text string) []Topic {
	preamble, sections := sectionsOf(text)
	topics, shares := slices.Clone(base), strings.Fields(labelled(preamble, "Shares"))
	for i, t := range topics {
		if !slices.Contains(shares, t.Name) {
			topics[i].ruling = passage{{text: unruled}}
		}
	}
	for _, s := range sections {
		lacked := labelled(s.lines, "Instead of")
		for name := range strings.FieldsSeq(cmp.Or(lacked, s.name)) {
			if i := slices.IndexFunc(base, func(t Topic) bool { return t.Name == name }); i >= 0 {
				topics[i] = base[i].with(s.lines)
			} else {
				topics = append(topics, Topic{Name: name}.with(s.lines))
			}
		}
	}
	stageOf := func(t Topic) int { return slices.IndexFunc(base, func(b Topic) bool { return b.Stage == t.Stage }) }
	slices.SortStableFunc(topics, func(a, b Topic) int { return stageOf(a) - stageOf(b) })
	return topics
}

// labelled returns what follows a label such as "Shares", on all the lines that have it.
func labelled(lines []string, label string) string {
	var values []string
	for _, line := range lines {
		if value, found := strings.CutPrefix(line, label+": "); found {
			values = append(values, value)
		}
	}
	return strings.Join(values, " ")
}
