package prompt

import (
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"
)

// Option is one answer in a menu.
type Option struct {
	Value, About string
	Group        string // if it has one, it shares a row with its neighbours of the same group, so that a long menu fits the screen
}

// fitting returns the options that begin with what is typed. One that is typed whole comes first, so that Enter takes it.
func fitting(options []Option, typed string) (fit []Option) {
	for _, option := range options {
		switch {
		case strings.EqualFold(option.Value, typed):
			fit = []Option{option}
		case strings.HasPrefix(strings.ToLower(option.Value), strings.ToLower(typed)):
			fit = append(fit, option)
		}
	}
	return fit
}

// A row is a line of a menu: one option, or a group.
type row []Option

func rowsOf(options []Option) (rows []row) {
	for i, option := range options {
		if i > 0 && option.Group != "" && option.Group == options[i-1].Group {
			rows[len(rows)-1] = append(rows[len(rows)-1], option)
		} else {
			rows = append(rows, row{option})
		}
	}
	return rows
}

func (r row) isGroup() bool { return r[0].Group != "" }

// among returns the row with only those options.
func (r row) among(options []Option) row {
	return pie.Filter(r, func(option Option) bool { return slices.Contains(options, option) })
}

func (r row) label() string {
	if r.isGroup() {
		return r[0].Group
	}
	return r[0].Value
}

func (r row) about() string {
	if !r.isGroup() {
		return r[0].About
	}
	var values []string
	for _, option := range r {
		values = append(values, option.Value)
	}
	return strings.Join(values, ", ")
}

// opened returns a group's options, each with a row of its own.
func (r row) opened() []Option {
	options := slices.Clone(r)
	for i := range options {
		options[i].Group = ""
	}
	return options
}
