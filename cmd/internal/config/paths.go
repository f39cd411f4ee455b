// Package config finds, layers and writes the house rules.
package config

import (
	"errors"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"
)

// Paths are where the two files are.
type Paths struct {
	Scores     string
	Rules      string
	RulesNamed bool // by the flag or the environment, and so the file must exist
}

// Find takes each path from its flag, else from the environment, else from the user's folders.
func Find(flags *pflag.FlagSet) (Paths, error) {
	v := viper.New()
	v.SetEnvPrefix("rummy")
	for _, key := range []string{"db", "rules"} {
		if err := errors.Join(v.BindPFlag(key, flags.Lookup(key)), v.BindEnv(key)); err != nil {
			return Paths{}, err
		}
		if flags.Changed(key) && v.GetString(key) == "" {
			return Paths{}, errors.New("The flag --" + key + " is empty. Give it a file's name, or leave it out.")
		}
	}
	named := v.IsSet("rules")
	v.SetDefault("db", filepath.Join(xdg.DataHome, "rummy", "scores.db"))
	v.SetDefault("rules", filepath.Join(xdg.ConfigHome, "rummy", "rules.yaml"))
	return Paths{v.GetString("db"), v.GetString("rules"), named}, nil
}
