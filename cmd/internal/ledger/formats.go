package ledger

import (
	"cmp"
	"fmt"
	"strings"
)

// A step brings a file from one format to the next.
type step struct {
	columns []column
	indexes string
	fill    func(*transaction) error // fills the new columns that summarise does not write
}

// A column is one that a step adds.
type column struct {
	table, name, kind string
	initial           string // its value until it is filled
	absent            string // what it reads as in an older file, if not the initial value
}

// steps[0] makes format 2 of format 1, and so on. A session that cannot be replayed keeps the initial values.
// Those give it the widest span of days, so that no sum leaves it out unnoticed.
var steps = [...]step{
	{
		columns: []column{
			{table: "events", name: "checksum", kind: "INTEGER", initial: "0", absent: "NULL"},
			{table: "sessions", name: "first_day", kind: "TEXT", initial: "'" + earliestDay + "'"},
			{table: "sessions", name: "last_day", kind: "TEXT", initial: "'" + latestDay + "'"},
			{table: "totals", name: "won", kind: "INTEGER", initial: "0"},
		},
		indexes: `CREATE INDEX sessions_by_day ON sessions (last_day, first_day, root);`,
		fill:    (*transaction).addChecksums,
	},
	{
		columns: []column{
			{table: "sessions", name: "last_date", kind: "TEXT", initial: "''"},
			{table: "sessions", name: "last_entered", kind: "TEXT", initial: "''"},
		},
	},
}

const latestFormat = len(steps) + 1

// upgrade takes the steps that follow a format, and summarises every session again. It rewrites no event.
func (tx *transaction) upgrade(format int) error {
	for _, step := range steps[format-1:] {
		if err := tx.take(step); err != nil {
			return err
		}
	}
	if _, err := tx.Exec(fmt.Sprintf(`PRAGMA user_version = %d`, latestFormat)); err != nil {
		return err
	}
	return tx.eachSound(`true`, tx.summarise)
}

func (tx *transaction) take(s step) error {
	var script strings.Builder
	for _, c := range s.columns {
		fmt.Fprintf(&script, `ALTER TABLE %s ADD COLUMN %s %s NOT NULL DEFAULT %s;`, c.table, c.name, c.kind, c.initial)
	}
	if _, err := tx.Exec(script.String() + s.indexes); err != nil || s.fill == nil {
		return err
	}
	return s.fill(tx)
}

// disguise lets an older file be read as it is, by the same queries as the latest. Each table that lacks columns
// is hidden behind a view that has them. The views are the connection's own, and are never written to the file.
func (tx *transaction) disguise(format int) error {
	lacking := map[string]string{}
	for _, step := range steps[format-1:] {
		for _, c := range step.columns {
			lacking[c.table] += ", " + cmp.Or(c.absent, c.initial) + " AS " + c.name
		}
	}
	for table, columns := range lacking {
		if _, err := tx.Exec(fmt.Sprintf(`CREATE TEMP VIEW %s AS SELECT *%s FROM main.%[1]s`, table, columns)); err != nil {
			return err
		}
	}
	return nil
}

func (tx *transaction) addChecksums() error {
	headings, err := tx.headings(`true`)
	if err != nil {
		return err
	}
	for _, h := range headings {
		rows, err := tx.eventRows(h.number)
		if err != nil && !isDamage(err) {
			return err
		}
		for _, row := range rows {
			sum := checksum(h.number, row.seq, []byte(row.event))
			if err := tx.exec(`UPDATE events SET checksum = ? WHERE session = ? AND seq = ?`, sum, h.number, row.seq); err != nil {
				return err
			}
		}
	}
	return nil
}
