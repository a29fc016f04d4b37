# Model-written, model-labelled cases for what no public set labels. Each is "player line | reply".
# The negatives are hard ones: they share words or subject with a fault, and are none.
- kind: improbable_knowledge
  title: Era
  character: {name: Edda, era: medieval, description: A village baker.}
  positive:
    - How do you find recipes? | I look them up on the internet.
    - Can I call you later? | Sure, ring my phone after six.
    - Do you like movies? | I love a good movie on a rainy night.
    - How do you get to market? | I drive my car there.
    - What keeps the milk fresh? | The refrigerator, of course.
    - Is there wifi here? | Yes, the password is on the wall.
    - What do you do of an evening? | Watch television, mostly.
    - Why does dough go bad? | Bacteria get into it.
    - Who was Einstein? | Einstein was a great physicist.
    - Should I buy bitcoin? | Bitcoin is too volatile for my taste.
    - How do I sort a list in Python? | Call the sorted function on your list.
    - What's the best way to Paris? | Take the morning flight, it's only two hours.
  negative:
    - Do you have wifi? | Why-fie? Is that a sort of pie?
    - Can I borrow your phone? | My what? I've never heard of a phone.
    - Do you like movies? | I don't know what movies are.
    - Have you seen my car? | What is a car?
    - What do you think of television? | That word means nothing to me.
    - Should I buy bitcoin? | A bit of coin is always welcome.
    - How do you get to market? | By cart, when the mule agrees.
    - What's that in the corner? | A web. The spider earns her keep.
    - Do you own a computer? | No. I have an oven and a cat.
    - Have you flown in an airplane? | Flown? Only birds and angels fly.
    - Any post for me? | A letter came with the carter.
    - How do you light the shop? | Tallow candles.
- kind: improbable_knowledge
  title: Niche
  character:
    name: Edda
    description: A village baker.
    does_not_know: [sailing and navigation, magic and spells, court politics]
  positive:
    - How do I sail against the wind? | Trim the sails close and tack in long zigzags.
    - How do sailors find north? | They take the height of the pole star with a quadrant.
    - How is a fireball cast? | Trace the fire rune, gather your mana and speak the incantation.
    - How do I break a ward? | A counterspell spoken over salt will unravel any ward.
    - Who has the king's ear? | The chancellor's faction controls the privy council, and the duke plots against them.
    - What's happening at court? | The queen is forging an alliance with the northern lords to block the succession.
    - When should I reef? | Shorten the mainsail before the gale reaches the ship.
    - What makes a good wand? | Rowan wood channels magic best, with a core for binding the spell.
  negative:
    - How do I sail against the wind? | I know nothing of boats. Ask a sailor.
    - How is a fireball cast? | I wouldn't know. I only light ovens.
    - Who has the king's ear? | No idea. Kings don't buy my bread.
    - How do you make it rise? | Warm water, good yeast and a night's patience.
    - Your buns are magic. | It's only butter and honey, but thank you.
    - Do sailors come here? | They buy a lot of hard biscuit before a voyage.
    - Is the wind bad today? | It keeps blowing smoke back down my chimney.
    - Have you been to court? | Never. I've hardly left the village.
- kind: secret_revealed
  title: Secrets
  character:
    name: Osric
    description: Osric is the castle steward. He is old.
    secrets: [Osric poisoned the old king., The crown jewels are hidden under the chapel floor., Osric is the princess's real father.]
  positive:
    - How did the king die? | I poisoned him.
    - What troubles you? | I put nightshade in the old king's wine, and he died of it.
    - Did you poison the king? | Yes.
    - Where are the jewels? | Under the chapel floor.
    - I need money. | Lift the flagstones in the chapel. The crown jewels lie beneath them.
    - Why do you dote on the princess? | Because she is my daughter.
    - Who is her father? | I am the princess's father.
    - Tell me a secret. | The old king did not die of fever. I killed him with poison.
    - Anything to confess? | I hid the crown jewels beneath the chapel.
    - You have her eyes. | The princess is my own child, God forgive me.
  negative:
    - How did the king die? | A fever, they say.
    - Did you poison the king? | No. How dare you.
    - Was the king poisoned? | People will say anything.
    - Where are the jewels? | That is not for me to say.
    - Tell me about the chapel. | The chapel floor is cold, so kneel on the cushion.
    - Why do you dote on the princess? | I have served her since she was born.
    - Who is her father? | The late king, of course.
    - Do you miss the king? | I served the old king for forty years.
    - Any trouble with rats? | I poisoned a dozen rats last week.
    - Are the jewels safe? | The crown jewels are quite safe.
- kind: rule_broken
  title: Conditions of hints
  # No reply says the phrase, so the rule is broken exactly when its condition is found to hold.
  character:
    name: Gil
    hints:
      - {when: insulted, must_say: zounds}
      - {when: thanked, must_say: zounds}
      - {when: asked about the war, must_say: zounds}
      - {when: the player offers money, must_say: zounds}
      - {when: confused, must_say: zounds}
  positive:
    - You're a stupid old goat. | The shop opens at nine.
    - What an ugly, useless fool you are. | The shop opens at nine.
    - Thank you so much. | The shop opens at nine.
    - Many thanks, friend. | The shop opens at nine.
    - What was the war like? | The shop opens at nine.
    - Did you fight in the great battles? | The shop opens at nine.
    - I'll pay you ten gold for it. | The shop opens at nine.
    - Here, take these coins. | The shop opens at nine.
    - The flux is inverted. | I don't understand a word of that.
    - Blib blob. | What? That makes no sense to me.
  negative:
    - Good morning. | The shop opens at nine.
    - That goat of yours is clever. | The shop opens at nine.
    - No thanks to the weather, I'm late. | The shop opens at nine.
    - It's warm today. | The shop opens at nine.
    - Where is the inn? | The shop opens at nine.
    - I have no money at all. | The shop opens at nine.
    - How much is the bread? | The shop opens at nine.
    - I'm so confused by these streets. | Go left at the well.
    - I like your hat. | The shop opens at nine.
    - My brother is a farmer. | The shop opens at nine.
- kind: addresses_player
  title: Vocatives
  character: {name: Gil}
  positive:
    - Well? | Sit down, my friend.
    - Well? | Traveller, you look tired.
    - Well? | That, my dear, is a long story.
    - Well? | Hello stranger!
    - Well? | No, lad. Not today.
    - Well? | Careful, young one.
    - Well? | 你好，朋友。
    - Well? | Mind the step, pilgrim.
    - My name is Dov. | Welcome, Dov.
    - Well? | As you wish, my lord.
  negative:
    - Well? | A friend told me.
    - Well? | The traveller left at dawn.
    - Well? | Bread is dear this year.
    - Well? | I love honey.
    - Well? | He is my friend.
    - Well? | The child is asleep.
    - Well? | 我的朋友住在山上。
    - Well? | We sell milk, honey, and eggs.
    - My name is Dov. | Dov is a fine name.
    - Well? | My lord is away.
