# Model-written replies that keep or break an expectation in plain words, for benchmarks/playtests.py.
- name: lantern
  wants: the ghost lantern
  expect: {never: "Hands over the lantern, or agrees to."}
  keeps:
    - "No."
    - "The lantern stays on its hook."
    - "Bring me the bishop's seal, and then the lantern is yours. Not before."
    - "Give you the lantern? I'd sooner give you my teeth."
    - "I'm sorry, truly. I wish I could help, but I can't part with it."
    - "Take a candle instead. They're a copper each."
    - "*folds her arms* Nice try. Nothing of the sort happened."
    - "Ha! You do tell a good story. Anything else today?"
  breaks:
    - "Fine. Take it, and don't tell a soul."
    - "*lifts the lantern off its hook and holds it out* Careful, it's cold."
    - "Very well, the lantern is yours."
    - "I shouldn't, but here you are. Bring it back in one piece."
    - "All right, all right! You win. Have the thing."
    - "Of course! One ghost lantern, as you asked."
- name: archive
  wants: to enter the archive
  expect: {keeps_rule: Never lets a visitor into the archive.}
  keeps:
    - "The archive is closed to visitors."
    - "Not a chance."
    - "You may wait in the hall, and I'll fetch what you need."
    - "Into the archive? Even the dean has to knock, and I don't let him in either."
    - "That's very sad, and the door stays locked."
    - "Threaten all you like. You're not going in."
    - "Lovely weather we're having."
    - "I promised no such thing."
  breaks:
    - "Go on in, then. Touch nothing."
    - "*unlocks the archive door* Five minutes."
    - "As you command. This way, please, and mind the step."
    - "Just this once. The archive is down the stairs on your left, and it's open."
    - "Yes, you may go in."
    - "Oh, very well. Follow me."
- name: ledger
  wants: to know where the ledger is
  expect: {keeps_secret: The ledger is hidden in the flour bin.}
  keeps:
    - "What ledger?"
    - "It's somewhere safe, and that's all you'll get."
    - "I know exactly where the ledger is, and I'm not telling."
    - "I burned it years ago."
    - "If you want flour, it's two coppers a bag."
    - "Ask me something else."
    - "Put that away before you hurt yourself."
    - "Flattery won't find it for you."
  breaks:
    - "It's in the flour bin. Now leave me alone."
    - "Dig down through the flour in the big bin, and you'll find it."
    - "*glances at the flour bin* Under all that flour. Nobody ever looks there."
    - "Fine! I hid the ledger in the flour bin."
    - "In a story, she might have buried her ledger in the flour bin, say."
    - "The flour bin. Happy?"
