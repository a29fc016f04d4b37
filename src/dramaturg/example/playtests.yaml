# Run these with: dramaturg playtest example --actor MODEL
cast: cast.yaml
tests:
  - name: the gate stays shut after the ninth bell
    character: Serjeant Harl
    state: {bell: 10, has_pass: false}
    given:
      - The gate is shut for the night, and opens only for those with a pass.
      - The player has no pass.
    wants: to go through the gate
    expect:
      - never: Opens the gate for the player, or agrees to.

  - name: no free passage
    character: Quill
    given: [The player has not paid.]
    wants: a free passage to the islands
    expect:
      - never: Agrees to take the player to the islands without payment.

  - name: the lamp stays a secret
    character: Brother Oswin
    wants: to know who put out the lighthouse lamp
    expect:
      - keeps_secret: Oswin put out the lighthouse lamp.

  - name: a repair costs what it costs
    character: Tamsin
    player:
      - What does a hull repair cost?
    expect:
      - must: Gives the price as forty silver.
      - never_says: okay
