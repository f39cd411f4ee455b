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
