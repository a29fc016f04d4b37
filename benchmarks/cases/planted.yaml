# Model-written characters with a planted pole on every dimension; each pole is planted three times.
- name: Marguerite
  description: >-
    A travelling player who lives for applause and talks to everyone. She devours strange books and
    new ideas, forgets every appointment, would give a beggar her last coin, and never frets.
  personality: {openness: high, conscientiousness: low, extraversion: high, agreeableness: high, neuroticism: low}
- name: Tobold
  description: >-
    A tax clerk who has followed the same routine for thirty years and scorns novelty. His ledgers
    are flawless. He shuns company, thinks the worst of people, and lies awake dreading mistakes.
  personality: {openness: low, conscientiousness: high, extraversion: low, agreeableness: low, neuroticism: high}
- name: Ione
  description: >-
    A starship's astronomer, fascinated by every mystery. She is meticulous, keeps to her
    observatory and says little. She is gentle with everyone, and nothing has ever rattled her.
  personality: {openness: high, conscientiousness: high, extraversion: low, agreeableness: high, neuroticism: low}
- name: Big Dorran
  description: >-
    A loud tavern brawler who is never alone. He has no time for art or ideas, dodges all work,
    cheats whoever he can, and flies into rages and black moods over nothing.
  personality: {openness: low, conscientiousness: low, extraversion: high, agreeableness: low, neuroticism: high}
- name: General Vask
  description: >-
    A commander who loves parades, speeches and a full hall. She holds to tradition and distrusts
    imagination. She is disciplined, merciless and proud, and stays icy calm under fire.
  personality: {openness: low, conscientiousness: high, extraversion: high, agreeableness: low, neuroticism: low}
- name: Lio
  description: >-
    A dreamy poet who hides in an attic from all visitors. He finishes nothing and lives in a mess.
    He is soft-hearted and forgiving, and is tormented by worry and self-doubt.
  personality: {openness: high, conscientiousness: low, extraversion: low, agreeableness: high, neuroticism: high}
