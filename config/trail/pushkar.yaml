format: 1
order: 8
call_word: Yaniv!
caught_word: Asaf!
seats: [hard:mira, hard:noa, normal:bikram]
brings: [joker_swap, decks]
feats: [joker_swap, joker_in_run]
rules:
  joker_swap: true
  decks: 2
  target: 100
  match_end: first_bust
