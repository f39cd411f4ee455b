package ledger

import (
	"database/sql"
)

// prepared parses a statement once in a transaction, however many sessions or events it is run for.
func (tx *transaction) prepared(query string) (*sql.Stmt, error) {
	if statement := tx.statements[query]; statement != nil {
		return statement, nil
	}
	statement, err := tx.Prepare(query) // the transaction closes it
	tx.statements[query] = statement
	return statement, err
}

func (tx *transaction) exec(query string, args ...any) error {
	statement, err := tx.prepared(query)
	if err != nil {
		return err
	}
	_, err = statement.Exec(args...)
	return err
}

// eachRow runs a query, and has each row scanned.
func (tx *transaction) eachRow(scan func(*sql.Rows) error, query string, args ...any) error {
	statement, err := tx.prepared(query)
	if err != nil {
		return err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// collect returns what scan makes of each row. One that cannot be scanned is damage.
func collect[T any](tx *transaction, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	err = tx.eachRow(func(rows *sql.Rows) error {
		one, err := scan(rows)
		if err != nil {
			return damage{err}
		}
		all = append(all, one)
		return nil
	}, query, args...)
	return all, err
}
