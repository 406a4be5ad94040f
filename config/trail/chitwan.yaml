format: 1
order: 4
call_word: Jhyap!
caught_word: Caught!
seats: [normal:bikram, normal:tashi]
brings: [min_run, ace]
feats: [short_run, king_and_ace]
rules:
  min_run: 2
  ace: wraps
  target: 100
  match_end: first_bust
