format: 1
order: 5
call_word: Yaniv!
caught_word: Asaf!
seats: [normal:pasang, normal:asha, normal:eitan]
brings: [bonus]
feats: [bonus, two_bonuses]
rules:
  bonus: halve
  bonus_scores: [20, 30, 40, 50, 60, 70, 80]
  target: 80
  bust_when: passed
  match_end: first_bust
