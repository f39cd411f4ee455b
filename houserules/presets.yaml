# The built-in presets. This is a rules file like any other, so each is an example to copy.

gin-classic:
  game: gin
  gin-bonus: 20
  undercut-bonus: 10
  box-bonus: 20
  big-gin-bonus: none
  shutout: double-bonus

oklahoma:
  game: gin
  knock-limit: upcard
  spades-double: yes
  target-score: 150

straight-gin:
  game: gin
  knock-limit: 0

knock-classic:
  game: knock
  lay-offs: no
  gin-bonus: 25
  gin-wins-ties: yes
  tie-penalty: no

500-flat:
  game: 500
  values.2-9: 5
  low-ace-value: 5

hollywood:
  game: gin
  columns: 3

liverpool:
  game: contract
  values.joker: 25
  bonuses.cut: 50

shanghai:
  game: contract
  hand-size: 11
  wild: 2
  wild-limit: half
  values.2: 20
  values.3-9: 5
  values.joker: 20
  buys: 3
  contracts: >-
    2 sets, 1 set + 1 run, 2 runs, 3 sets, 1 set + 1 run of 7, 2 sets + 1 run of 5, 3 runs,
    1 set + 1 run of 10, 3 sets + 1 run of 5, 3 runs of 5

may-i:
  game: contract
  hand-size: 11
  wild: 2
  wild-limit: half
  values.2: 20
  values.joker: 50
  joker-swap: no
  contracts: 2 sets, 1 set + 1 run, 2 runs, 3 sets, 2 sets + 1 run, 1 set + 2 runs

carioca:
  game: contract
  hand-size: 12
  round-the-corner: yes
  wild-limit: 1
  values.A: 20
  values.joker: 30
  buys: 0
  contracts: 2 sets, 1 set + 1 run, 2 runs, 3 sets, 2 sets + 1 run, 1 set + 2 runs, 3 runs, 4 sets

kalooki:
  game: rummy
  packs: 2
  jokers: 2
  hand-size: 13
  opening: 40
  ace-high: yes
  ace-low: no
  values.A: 11
  values.joker: 15
  joker-swap: full-set
  rummy-multiplier: 1
  elimination: yes
  target-score: 151
  rebuy: highest
  rebuy-limit: 2
  rulings.take-discard: You may take the top discard in place of a draw, and must meld it in that turn.

romme:
  game: rummy
  packs: 2
  jokers: 6
  hand-size: 13
  opening: 40
  ace-high: yes
  values.A: 11
  low-ace-value: 1
  values.joker: 20
  wild-limit: half
  joker-swap: any
  target-score: 500
  rulings.take-discard: You may take the top discard in place of a draw, even before you have opened, and need not meld it.

scala-40:
  game: rummy
  packs: 2
  jokers: 4
  hand-size: 13
  opening: 40
  ace-high: yes
  values.A: 11
  low-ace-value: 1
  values.joker: 25
  wild-limit: 1
  joker-swap: any
  rummy-multiplier: 1
  elimination: yes
  target-score: 101
  rebuy: highest
  rulings.take-discard: You may take the top discard in place of a draw, and must meld it in that turn.
  rulings.what-to-discard: You may not discard a card that could be laid off, nor the one just taken from the pile.

indian-201:
  game: indian
  target-score: 201
  first-drop: 25
  middle-drop: 50
  rebuy-ceiling: 174

indian-points:
  game: indian
  scoring: winner-collects
  elimination: no
  target-score: none

indian-deals:
  game: indian
  scoring: winner-collects
  elimination: no
  target-score: none
  rounds: 3
  ties: play-on

jamaican-kalooki:
  game: contract
  seats: 3-6
  packs: 2
  jokers: 4
  hand-size: 9, 10, 11, 12, 12, 13, 14, 15, 16
  contracts: >-
    3 sets, 2 sets + 1 run, 1 set + 2 runs, 3 runs, 4 sets, 3 sets + 1 run, 2 sets + 2 runs, 1 set + 3 runs, 4 runs
  set-naturals: 2
  wilds-apart: yes
  melds-differ: yes
  joker-swap: no
  buys: 3
  invalid-meld-penalty: 50
  values.red-A: 1
  values.black-A: 15
  values.joker: 50
  rummy-multiplier: 2

phases:
  game: contract
  deck: phases
  seats: 2-6
  packs: 2
  jokers: 8
  hand-size: 10
  hand-grows: no
  buys: 0
  advance: each
  contracts: >-
    2 sets of 3, 1 set of 3 + 1 run of 4, 1 set of 4 + 1 run of 4, 1 run of 7, 1 run of 8, 1 run of 9, 2 sets of 4,
    7 of a colour, 1 set of 5 + 1 set of 2, 1 set of 5 + 1 set of 3
  min-set: 2
  min-colour: 7
  runs: any-suits
  touching-runs: yes
  wild-limit: one-natural
  joker-swap: no
  invalid-meld-penalty: 0
  values.1-9: 5
  values.10-12: 10
  values.skip: 15
  values.joker: 25

five-suits:
  game: three-thirteen
  deck: five-suits
  seats: 2-7
  packs: 2
  jokers: 6
  values.J: 11
  values.Q: 12
  values.K: 13
  values.wild: 20
  values.joker: 50

tiles:
  game: rummy
  deck: tiles
  seats: 2-4
  packs: 2
  jokers: 2
  hand-size: 14
  hand-grows: yes
  opening: 30
  joker-swap: any
  invalid-meld-penalty: 0
  values.11: 11
  values.12: 12
  values.13: 13
  values.joker: 30
  scoring: winner-collects
  rummy-multiplier: 1
  nobody-out: lowest-wins
  target-score: none

hand-and-foot:
  game: canasta
  seats: 2-8
  packs: players+1
  hand-size: 13
  foot: 13
  wild-limit: third
  opening: 50, 90, 120, 150
  books-to-go-out: 2 natural, 2 mixed, 1 wild
  wild-book: 1500
  all-red-threes: none
  red-threes-need-meld: no
  values.red-3: 100
  concealed-bonus: none
  target-score: none
  rounds: 4
  ties: share

hand-and-foot-family:
  game: canasta
  seats: 2-8
  packs: players+1
  hand-size: 11
  foot: 11
  opening: 50, 90, 120, 150
  books-to-go-out: 1 natural, 1 mixed
  red-three: none
  all-red-threes: none
  concealed-bonus: none
  target-score: none
  rounds: 4
  ties: share
