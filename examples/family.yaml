# A family's own game, with no code. Play it with:  rummy new nans Nan Bob Cy --rules examples/family.yaml
nans:
  game: rummy
  packs: 2
  hand-size: 5, 6, 7       # three deals, each a card longer
  rounds: 3
  target-score: none
  wild: hand-size          # fives are wild, then sixes, then sevens
  values.wild: 20          # and dear, if you are caught with one
  out-bonus: 10
  penalties.peeking: 15
  currency: £
  stake: 0.50
  rulings.misdeal: The dealer makes the tea, and deals again.
