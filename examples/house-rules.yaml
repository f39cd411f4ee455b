# House rules. Try them with:  rummy new friday Ann Bob Cy Dee --rules examples/house-rules.yaml
# "rummy rules" lists every rule in force, and where each came from.

# A rule at the top is for every game that has it.
ace-high: yes              # Q-K-A is a run
lay-off-restriction: no    # anyone may lay off, melded or not
values: {A: 11}            # the other cards keep their usual values

# Our own amounts, by name: "rummy bonus Ann cut" and "rummy penalty Bob peeking".
bonuses:
  cut: 50
penalties:
  peeking: 20

# Our own words for "rummy ask", on one of its topics or a new one.
rulings:
  misdeal: The same player deals again.

# A section is for one game, and wins over the top.
gin:
  target-score: 150
  values: {A: 1}

contract:
  wild: 2
  values: {2: 20, joker: 50}
  contracts:
    - 2 sets
    - 1 set + 1 run
    - 2 sets of 4
    - 1 run of 7

# A section with a game in it is a preset: a name to start a game by.
friday:
  game: rumino
  stake: $0.50             # the sign sets the currency
  rebuy: highest
  rebuy-limit: 1

# A preset may stand on another, built in or our own.
christmas:
  game: kalooki
  opening: 51
  rebuy-limit: none

# A game that is all the family's own: three deals, with the rank of the deal wild.
nans:
  game: rummy
  packs: 2
  hand-size: 5, 6, 7
  rounds: 3
  wild: hand-size
  values: {wild: 20}
  out-bonus: 10
  target-score: none
