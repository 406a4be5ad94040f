format: 1
order: 7
call_word: Yaniv!
caught_word: Asaf!
seats: [hard:noa, normal:eitan, hard:tashi]
brings: [slapdown, call_limit]
feats: [slap, bold_call]
rules:
  slapdown: true
  call_limit: 7
  target: 170
  match_end: first_bust
