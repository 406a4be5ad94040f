format: 1
order: 1
call_word: Dhumbal!
caught_word: Caught!
seats: [easy:pasang] # the host first
brings: [pickup]
feats: [middle_card, call_stands]
rules:
  pickup: any
  target: 100
