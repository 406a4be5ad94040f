format: 1
order: 12
call_word: Yaniv!
caught_word: Asaf!
seats: [expert:noa, expert:mira, expert:dolma]
brings: [slap_on_runs, slap_last_card]
feats: [slap_on_run, last_card]
rules:
  slapdown: true
  slap_on_runs: true
  slap_last_card: true
  min_run: 2
  target: 120
  match_end: first_bust
