# A rules file of format 2, with every rule and every kind of value that came with it.
currency: $
bonuses: {birthday: 5}
penalties: {out-of-turn: 20}
gin: &club
  gin-boxes: 1
  undercut-boxes: 2
  point-value: 0.01
  pay: pairwise
hollywood:
  <<: *club
  columns: 3
  target-score: 60
  pay: winner
contract:
  joker-swap: any
  buys: 2
  rummy-bonus: 15
kalooki:
  stake: £2
  opening: 51
  rebuy-price: 1.50
  rebuy-ceiling: 140
indian:
  stake: 0.50
  first-drop: 15
  middle-drop: 35
  wrong-show: 70
  exempt: pure-run
  wild: cut
  rebuy: highest+1
indian-points:
  point-value: 0.10
  first-drop: none
three-thirteen:
  hand-size: [3, 4, 3]
  hand-cap: 30
  pay: pairwise
  point-value: 0.05
pairs:
  game: 500
  teams: 2
  stake: 1
  out-bonus: 25
nans:
  game: rummy
  packs: 2
  hand-size: 5, 6, 7
  rounds: 3
  wild: hand-size
  values: {wild: 20}
  low-ace-value: same
  scoring: winner-collects
  elimination: no
  out-bonus: 10
  bonuses: {cut: 50, birthday: none}
  rulings:
    misdeal: Nan deals again.
trios:
  game: carioca
  contracts: [2 trios, 1 book + 1 straight]
  elimination: yes
  target-score: 90
