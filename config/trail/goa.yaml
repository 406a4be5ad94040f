format: 1
order: 9
call_word: Yaniv!
caught_word: Asaf!
seats: [hard:asha, hard:eitan, hard:pasang]
brings: [caught_zero, penalty_per_catcher]
feats: [catch, two_catches]
rules:
  call_limit: 10
  caught_zero: catchers
  penalty_per_catcher: true
  target: 120
  match_end: first_bust
