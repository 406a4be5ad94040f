format: 1
order: 3
call_word: Dhumbal!
caught_word: Caught!
seats: [normal:dolma, easy:bikram]
brings: [pick_rule]
feats: [opens_at_once, stock_only]
rules:
  pick_rule: true
  target: 100
  match_end: first_bust
