# A rules file of format 1, with every rule in it.
ace-high: yes
ace-low: yes
round-the-corner: no
invalid-meld-penalty: 15
next-dealer: left
values: {A: 11, J-K: 10}
rulings:
  misdeal: The same player deals again.
rummy:
  lay-off-restriction: no
  target-score: 150
  rounds: 20
  ties: play-on
  scoring: against-losers
  rummy-multiplier: 3
  stake: 0,25
gin:
  values: {A: 1}
  knock-limit: 9
  lay-offs: yes
  lay-off-on-gin: no
  gin-bonus: 20
  big-gin-bonus: none
  undercut-bonus: 10
  box-bonus: 20
  game-bonus: 50
  shutout: double-total
  spades-double: no
  point-value: 0.01
oklahoma:
  target-score: 120
knock:
  knock-penalty: 5
  tie-penalty: no
  gin-wins-ties: yes
contract:
  min-run: 4
  max-set: none
  repeat-suits: yes
  wild: 2
  wild-limit: half
  packs: 3
  jokers: 4
  hand-size: [10, 11]
  contracts: [2 sets of 4, 1 set + 1 run of 5]
  touching-runs: yes
500:
  low-ace-value: 5
friday:
  game: rumino
  stake: 0.50
  rebuy: highest
  rebuy-limit: 2
  rebuy-min-players: 2
  rumino-wilds: no
