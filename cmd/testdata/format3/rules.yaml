# A rules file of format 3, with every rule and every kind of value that came with it.
currency: £
rummy:
  seats: 2-8
  deck: standard
  hand-grows: yes
  nobody-out: lowest-wins
  wild-limit-on-lay-offs: no
  values: {red-A: 2, black-A: 3}
kalooki:
  joker-swap: full-set
  hand-price: 0.10
  rummy-price: 0.25
shanghai:
  advance: each
indian:
  packs: 3
  identical-run: yes
  stake: 5
canasta:
  stake: 1
  teams: auto
  opening: 15, 50 from 0, 90 from 1000
  book-size: 7
  books-to-go-out: 1
  natural-book: 600
  mixed-book: 350
  red-three: 100
  all-red-threes: 1000
  red-threes-need-meld: yes
  concealed-bonus: 250
hand-and-foot:
  packs: players+1
  foot: 11
  wild-limit: third
  wild-book: 2000
  opening: [50, 90, 120]
  books-to-go-out: 1 natural, 1 mixed, 1 wild
tiles:
  values: {13: 15}
  point-value: 0.05
tonk:
  point-value: 0.50
  dealt-pays: 3
  tonk-pays: 2
  caught-pays: 3
short-phases:
  game: phases
  contracts: [1 set of 2 + 1 run of 4, 5 of a colour]
  min-set: 2
  min-colour: 5
  runs: any-suits
  values: {skip: 20}
yard:
  game: jamaican-kalooki
  set-naturals: 3
  wilds-apart: yes
  melds-differ: no
hearts:
  game: pad
  wins: lowest
  target-score: 100
