format: 1
order: 11
call_word: Yaniv!
caught_word: Asaf!
seats: [expert:eitan, expert:asha, hard:bikram]
brings: [streak_bonus, joker_penalty]
feats: [streak, call_with_joker]
rules:
  streak_bonus: 20
  joker_penalty: 10
  target: 170
  match_end: first_bust
