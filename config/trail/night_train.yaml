format: 1
order: 6
call_word: Yaniv!
caught_word: Asaf!
seats: [hard:eitan, normal:dolma, normal:noa]
brings: [hand_size, match_end]
feats: [four_cards, two_rounds]
rules:
  hand_size: 7
  match_end: rounds
  match_rounds: 6
