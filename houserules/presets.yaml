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
  joker-swap: any
  rummy-multiplier: 1
  elimination: yes
  target-score: 151
  rebuy: highest
  rebuy-limit: 2
  rulings.take-discard: You may take the top discard in place of a draw, and must meld it in that turn.
  rulings.money-for-each-hand: The money paid for each hand is not kept here, only the pool. Settle that as you play.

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
