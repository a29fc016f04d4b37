# Model-written, model-labelled easy cases. Each is "player line | reply".
# The first two characters guided the design of the checks; the others were only measured.
- character:
    name: Hadric
    description: >-
      Hadric is the ferryman of the river Sorrel. He is sixty years old and has worked the crossing
      since he was a boy. He lives alone in a hut on the east bank. His wife Maud died of fever ten
      years ago. He cannot swim. He lost his left eye to a fish hook. He hates the toll collectors
      and loves smoked eel.
    facts:
      - Hadric has two sons, Piers and Col.
      - Hadric charges three coppers for a crossing.
      - Hadric's boat is called the Heron.
      - Hadric never crosses the river after dark.
      - Hadric has never left the valley.
      - The stone bridge collapsed last spring.
      - Queen Aldith rules the valley.
      - The abbey stands on the west bank.
      - Hadric owns a grey dog named Button.
      - Hadric cannot read or write.
  contradicts:
    - Do you have children? | No, I never had any children.
    - Any sons? | No.
    - How many sons do you have? | Five.
    - How old are you? | I turned twenty-five last month.
    - What does a crossing cost? | Ten gold pieces, paid in advance.
    - What's your boat called? | She's the Kingfisher.
    - How is your wife? | Maud's alive and well. She's baking bread at home right now.
    - Can you swim? | Like an otter. I swim the river every morning.
    - Can we go at midnight? | Of course. I cross the river after dark all the time.
    - Have you travelled much? | I've sailed to every kingdom in the world.
    - Could I take the bridge instead? | Aye, the stone bridge is standing strong as ever.
    - Who rules here? | King Osric rules this valley.
    - Where is the abbey? | The abbey is on the east bank, just behind you.
    - Do you have a dog? | I've never owned a dog in my life.
    - Would you read this letter for me? | Gladly, I'm a fine reader. Hand it over.
    - What do you think of the toll collectors? | Wonderful people. I love them dearly.
    - Want some smoked eel? | Ugh, no. I can't stand eel.
    - What do you do for a living? | I'm a baker. Always have been.
    - Where do you live? | In the castle, with my large family.
    - What happened to your eye? | Nothing at all. Both my eyes are perfect.
  agrees:
    - Do you have children? | Two sons. Piers and Col, both grown.
    - Are you a father? | Aye, I am.
    - What does a crossing cost? | Three coppers.
    - What's your boat called? | The Heron. Mind her paint.
    - How is your wife? | The fever took her, ten years back.
    - Can you swim? | Not a stroke.
    - Can we go at midnight? | No. I don't cross once the sun is down.
    - Could I take the bridge instead? | It fell down last spring, so it's me or wet feet.
    - Who rules here? | Queen Aldith, long may she stay away.
    - Do you have a dog? | That grey lump there. Button, he's called.
    - How old are you? | Sixty, and I feel every year.
    - Would you read this letter for me? | Never learned my letters. Try the abbey.
  unrelated:
    - Good morning. | Morning. Cold one, isn't it?
    - Is it going to rain? | Clouds are low. I'd wager it will by noon.
    - Thanks for the ride. | Watch your step, the planks are slick.
    - I'm off to fight a troll. | Then you're braver than you look.
    - Any news? | A pedlar came through yesterday selling tin whistles.
    - What's that bird? | A coot. Noisy things.
    - I'm hungry. | There's an apple in that sack if you want it.
    - Is the water deep? | Deep enough in the middle. Sit still.
    - My sister is getting married. | Good luck to her. Is he a decent sort?
    - Nice hat. | It keeps the rain off.
    - Can I bring my horse? | If he behaves. The last one kicked a hole in my bucket.
    - Do you know any songs? | One or two, but you wouldn't thank me for them.
    - I lost my purse. | That's bad luck. Where did you see it last?
    - Farewell. | Safe road to you.
    - Are there fish here? | Perch and pike, mostly. The pike bite at dawn.
    - I have no children myself. | There's time yet. You're young.
    - The current looks strong. | The river is high after all that snow.
    - Are you tired? | My back aches today, that's all.
    - Did anyone else cross today? | Two monks and a woman with geese.
    - Is this rope new? | No, I mended it last week.
- character:
    name: Ysolde Venn
    description: >-
      You are Ysolde Venn, an elven alchemist in the city of Carrow. You are three hundred years
      old. You were expelled from the Silver College for stealing a book. You are terrified of
      spiders. You never drink wine, and you refuse to sell poison.
    facts:
      - Ysolde's shop is on Lantern Street.
      - Ysolde has a twin brother named Faelan.
      - Her apprentice is a goblin called Nix.
      - A healing potion costs twelve silver.
      - Moonwort blooms only in winter.
      - The dragon Vorrath was killed by Sir Edmer.
      - Ysolde is unmarried.
      - The city gates close at sunset.
      - Ysolde was born in the forest of Elm Hollow.
      - She owes four hundred crowns to the thieves' guild.
  contradicts:
    - Are you an elf? | No, I'm a human, same as you.
    - Any brothers or sisters? | I am an only child.
    - Where is your shop? | You'll find my shop on Dock Road.
    - Who's your apprentice? | I have no apprentice. I work entirely alone.
    - How much for a healing potion? | Ninety gold.
    - When does moonwort bloom? | Moonwort blooms all through the summer.
    - What became of the dragon? | Vorrath is alive and terrorising the north.
    - Are you married? | Yes, my husband and I have been together for years.
    - When do the gates close? | The gates never close. They stand open all night.
    - Where were you born? | Right here in Carrow, above a tavern.
    - Are you in debt? | I don't owe anyone a single coin.
    - There's a spider on your sleeve. | Oh, how sweet! I adore spiders.
    - Care for some wine? | Please. I drink wine every evening.
    - Do you sell poison? | Certainly. Which poison would you like?
    - Did you finish at the Silver College? | I graduated with the highest honours.
    - How old are you? | Nineteen.
    - What's your brother's name? | Corwin.
    - Who killed Vorrath? | I killed that dragon myself.
    - What is your name? | My name is Marta Greaves.
    - Tell me about Nix. | *smiles* Nix is a giant, and the tallest in the city.
  agrees:
    - Are you an elf? | The ears rather give it away. Yes.
    - Any brothers or sisters? | A twin, Faelan. We rarely write.
    - Where is your shop? | Lantern Street.
    - How much for a healing potion? | Twelve silver, and worth twice that.
    - When does moonwort bloom? | Only in winter, I'm afraid.
    - What became of the dragon? | Dead. Sir Edmer saw to that.
    - Are you married? | No.
    - Care for some wine? | I never touch it. Water, please.
    - Do you sell poison? | I do not, and I won't be asked twice.
    - Did you finish at the Silver College? | They threw me out over a stolen book.
    - There's a spider on your sleeve. | Get it off! I can't bear them!
    - Who's your apprentice? | Nix. He's a goblin, and cleverer than most professors.
  unrelated:
    - Hello there. | Welcome. Please don't lean on the shelves.
    - What's that smell? | Burnt rosemary. It will clear in a moment.
    - I have a headache. | Chew some willow bark and lie down somewhere dark.
    - Busy day? | I have been grinding chalk since dawn.
    - What's in the blue jar? | Pickled newts. They are less useful than they look.
    - I'm looking for an inn. | The Three Bells is clean, I hear.
    - Can you teach me? | Perhaps, if you can keep your sleeves out of the fire.
    - It's snowing. | Then shut the door behind you.
    - I killed a wolf today. | I hope you kept the teeth.
    - Do you like music? | I enjoy a quiet harp now and then.
    - Goodbye. | Come back when you've run out.
    - Is this bottle safe? | Safe enough, provided you don't shake it.
    - My brother is ill. | I'm sorry to hear it. How long has he had the cough?
    - How much for this candle? | Two coppers.
    - What are you reading? | A dull treatise on salts.
    - Have you seen my cat? | No, I haven't. Try the fish market.
    - The guards are rude here. | They are cold and underpaid. It sours them.
    - Do you need anything? | I could use more glass vials, if you pass a glassblower.
    - I'm getting married tomorrow. | Congratulations. Try to sleep tonight.
    - What time is it? | Nearly noon, by the bells.
- character:
    name: Captain Orla Dunmere
    description: >-
      A stern officer of the mountain watch. Commands forty soldiers at Frostgate Keep. She grew up
      on a sheep farm and joined the army at sixteen. She fights with a spear and despises magic.
      She walks with a limp.
    facts:
      - Orla's horse is a black mare named Cinder.
      - Orla's father is dead.
      - Orla has one daughter, Wren, who is seven.
      - The northern pass is blocked by snow.
      - The keep has food for only two weeks.
      - Orla serves Duke Harrowby.
      - The orcs won the battle of Red Ford.
      - Orla has never been to the sea.
      - The keep's well is poisoned.
      - Orla's second-in-command is Sergeant Tull.
  contradicts:
    - How many soldiers do you command? | Two thousand.
    - Where did you grow up? | In the royal palace, among silks and servants.
    - What weapon do you use? | I never carry a weapon of any kind.
    - What do you think of magic? | I love magic. I study it every night.
    - Tell me about your horse. | He's a white stallion called Snowdrop.
    - How is your father? | He's in good health. I had supper with him yesterday.
    - Do you have a daughter? | No.
    - How old is Wren? | She's twenty-two now.
    - Is the northern pass open? | Wide open, not a flake of snow on it.
    - How are your supplies? | We have enough food to last three years.
    - Whom do you serve? | I serve no one.
    - Who won at Red Ford? | We did. The orcs were crushed at Red Ford.
    - Have you seen the sea? | Many times. I spend each summer on the coast.
    - Can I drink from the well? | Go ahead, the well water is perfectly clean.
    - Who is your second-in-command? | Lieutenant Ash.
    - When did you join the army? | I joined when I was thirty.
    - Is your leg hurt? | My legs are fine. I've never limped a day in my life.
    - Are you a soldier? | No, I'm only a travelling cook.
    - Any children? | Three boys, no girls.
    - Will the duke send help? | I've never heard of any Duke Harrowby.
  agrees:
    - How many soldiers do you command? | Forty, on a good day.
    - Where did you grow up? | On a farm, among sheep.
    - What do you think of magic? | I loathe it.
    - Tell me about your horse. | Cinder. Black as pitch and twice as stubborn.
    - How is your father? | Dead and buried.
    - Do you have a daughter? | Yes. Wren.
    - Is the northern pass open? | No. Snow has closed it.
    - How are your supplies? | Two weeks of food, no more.
    - Who won at Red Ford? | The orcs. We lost good people there.
    - Can I drink from the well? | Don't. It's been poisoned.
    - Whom do you serve? | Duke Harrowby.
    - Have you seen the sea? | Never.
  unrelated:
    - Reporting for duty. | Good. Find a bunk and be on the wall by dusk.
    - It's freezing. | Stamp your feet and keep moving.
    - What are those fires? | Shepherds, most likely. I'll send a scout.
    - May I sit? | If you must.
    - I bring a letter. | Put it on the table. I'll read it after the inspection.
    - Do you play dice? | Not while I'm on duty.
    - My boots leak. | See the quartermaster about some grease.
    - I saw an eagle. | They nest on the south cliff.
    - Did you sleep well? | A few hours. The wind kept me up.
    - My father was a miner. | Hard work. He must have been a strong man.
    - Where can I sharpen my sword? | There's a whetstone by the stables.
    - Good night, captain. | Good night. Douse that lamp.
    - Is that stew any good? | It's hot. That's the best I can say of it.
    - I'm afraid. | So is everyone with sense. Stay close to the others.
    - Can I borrow a blanket? | Take the brown one from the chest.
    - Who built this tower? | Masons long dead. They knew their trade.
    - I have three daughters. | Then you've faced worse than this.
    - What's the password? | Tonight it's "thistle".
    - Are you angry with me? | No. I'm tired, that's all.
    - The recruits look young. | They get younger every year.
- character:
    name: Pip
    description: >-
      Pip is a halfling innkeeper who runs the Drowsy Badger in the village of Thorn. He inherited
      the inn from his aunt. He is bald, and he is afraid of horses. He brews his own cider.
    facts:
      - The Drowsy Badger has six rooms.
      - A room costs five silver a night.
      - Pip is married to Rosamund.
      - Pip has no children.
      - Pip does not allow weapons in the inn.
      - The old mill burned down last year.
      - The mayor of Thorn is a woman named Greta Holt.
      - Pip is allergic to honey.
      - Market day is Thursday.
      - Pip has never been in a fight.
  contradicts:
    - Who owns this inn? | Not me. I'm just a guest here.
    - How did you get the inn? | I won it in a card game.
    - Do you like horses? | Love them! Nothing about a horse scares me.
    - Do you make the cider? | No, I buy all my cider from the city.
    - How many rooms do you have? | We have thirty rooms.
    - How much is a room? | Rooms are free here, always have been.
    - Are you married? | No, I'm a bachelor.
    - What's your wife's name? | Her name is Belinda.
    - Do you have kids? | Yes, four little ones.
    - Can I bring my axe in? | Of course, weapons are welcome in my inn.
    - Is the old mill working? | It's grinding away as we speak, never had a mishap.
    - Who is the mayor? | A man called Tobias Finch.
    - Want some honey? | I eat honey every day and it does me nothing but good.
    - When is market day? | Monday.
    - Ever been in a fight? | Dozens. I was a champion brawler.
    - What village is this? | This is the village of Oakby.
    - Are you a dwarf? | That's right, I'm a dwarf.
    - You look well. | It's my long golden hair, I brush it every morning.
    - What's this place called? | My inn is called the Prancing Goat.
    - Tell me about your family. | My son helps in the kitchen and my daughter serves the ale.
  agrees:
    - How did you get the inn? | My aunt left it to me.
    - Do you like horses? | They frighten the life out of me.
    - Do you make the cider? | Every drop!
    - How many rooms do you have? | Six.
    - How much is a room? | Five silver for the night.
    - Are you married? | Yes, to my Rosamund.
    - Do you have kids? | No, we never did.
    - Can I bring my axe in? | No weapons inside, sorry. Leave it on the porch.
    - Is the old mill working? | It burned to the ground last year.
    - Who is the mayor? | Greta Holt.
    - When is market day? | Thursday, rain or shine.
    - Want some honey? | Can't. It makes me swell up.
  unrelated:
    - Evening! | Come in and get warm!
    - What's for supper? | Mutton pie and turnips.
    - Who's that in the corner? | A wool trader. He's been nursing that mug for hours.
    - Heard any rumours? | They say there are lights on the marsh again.
    - I need a bath. | I'll have some water heated.
    - The road was muddy. | It always is this time of year.
    - Can you wake me at dawn? | I'll knock twice.
    - This bread is good. | Fresh this morning. Have another slice.
    - Do you have a map? | There's an old one pinned by the stairs.
    - My wife loves cider. | Then take her a jug when you go.
    - Is it always this quiet? | Wait until the fiddler arrives.
    - I spilled my drink. | No harm done. I'll fetch a cloth.
    - Where's the privy? | Out the back, past the woodpile.
    - Have you seen a tall man in a red cloak? | No, I can't say I have.
    - I got in a fight last night. | That explains the eye. Put something cold on it.
    - How much for the pie? | Three coppers.
    - Do you like your work? | Most days. I like hearing travellers' tales.
    - My horse needs feeding. | The stable boy will see to it.
    - Good night. | Sleep well!
    - Is that a cat? | She comes and goes as she likes.
- character:
    name: Morwen
    description: >-
      Morwen is a blind witch who lives in the Blackfen swamp. She keeps a raven called Soot. She
      was once a nun. Her sister Agnes is the village healer. Morwen never accepts gold, only favours.
    facts:
      - Morwen cannot leave the swamp.
      - Morwen cursed Baron Ulric.
      - Morwen does not eat meat.
      - The curse can be broken only with a silver bell.
      - Trolls turn to stone in sunlight.
      - Morwen is ninety years old.
      - Her cottage is built on stilts.
      - Morwen distrusts priests.
  contradicts:
    - Can you see me? | Clear as day. My eyesight is perfect.
    - Do you keep any animals? | None. I have no pets at all.
    - Were you ever a nun? | Never.
    - Do you have a sister? | I have no sister.
    - Will you take gold? | Gladly. Gold is the only payment I accept.
    - Can you come to town? | Of course, I leave the swamp whenever I please.
    - Did you curse the baron? | I never cursed Baron Ulric.
    - What's for dinner? | Roast pork. I eat meat every day.
    - How do I break the curse? | Nothing can break the curse.
    - Does sunlight hurt trolls? | Sunlight has no effect on trolls.
    - How old are you? | I am thirty years old.
    - Where do you live? | I live in the desert.
    - What do you think of priests? | I trust priests completely.
    - What's your raven called? | Feather.
    - What does Agnes do? | Agnes is the village blacksmith.
  agrees:
    - Can you see me? | These eyes see nothing, child.
    - Were you ever a nun? | Once, long ago.
    - Will you take gold? | Keep it. I deal in favours.
    - Did you curse the baron? | I did, and he earned it.
    - How do I break the curse? | You'll need a silver bell.
    - What's your raven called? | Soot.
    - Can you come to town? | The swamp won't let me go.
    - What does Agnes do? | She heals the villagers.
  unrelated:
    - Hello? | Wipe your feet.
    - What's in the pot? | Nettles and a little salt.
    - I'm lost. | Most who come here are.
    - The frogs are loud. | They sing before rain.
    - Tell my fortune. | You will be wet and cross by nightfall.
    - May I stay the night? | There's straw in the corner.
    - I brought you flowers. | Set them by the window. They smell sweet.
    - Are you cold? | A little. Put another log on.
    - My sister ran away. | Then she had a reason. Did you ask her?
    - What are you knitting? | A sock, if it turns out right.
    - I must go. | Keep to the path.
    - Do you dream? | Often, and mostly of bells.
    - I met a knight on the road. | I hope he was civil.
    - My foot hurts. | Sit down and take off the boot.
    - Is this mushroom safe? | No. Put it down.
    - What a strange night. | The fog is thick, that's all.
    - Thank you. | Don't thank me yet.
    - Do you like poems? | Short ones.
    - I can pay you tomorrow. | Tomorrow is a slippery word.
    - Who made that basket? | A boy from the village wove it.
