format: 1
order: 9
call_word: Yaniv!
caught_word: Asaf!
seats: [hard:asha, hard:eitan, normal:pasang]
brings: [caught_zero, penalty_per_catcher]
feats: [catch, daring_call]
rules:
  call_limit: 10
  caught_zero: catchers
  penalty_per_catcher: true
  target: 200
  match_end: first_bust
