format: 1
order: 10
call_word: Yaniv!
caught_word: Asaf!
seats: [hard:tashi, normal:mira, hard:dolma]
brings: [last_turn]
feats: [heavy_last_turn, late_catch]
rules:
  last_turn: true
  call_limit: 7
  target: 120
  match_end: first_bust
