// The shared filters pick duels. The arena's menus and search go further, to single turns.
function setUpTurnFilters() {
  const TURN_MENUS = ["outcome", "turn", "sign"];
  const duels = all(".talk").map((duel) => [duel, all(".turn", duel)]);
  const total = all(".turn").length;
  for (const [duel, turns] of duels) {
    for (const name of TURN_MENUS) duel.dataset[`${name}s`] = turns.map((turn) => turn.dataset[name] ?? "").join(" ");
  }
  address.watch((wanted) => {
    const pattern = searchFor(wanted.text);
    const chosen = TURN_MENUS.filter((name) => wanted[name]);
    const isNarrowed = Boolean(pattern || chosen.length);
    const fits = (turn) => chosen.every((name) => turn.dataset[name]?.split(" ").includes(wanted[name]));
    let shown = 0;
    for (const [duel, turns] of duels.filter(([duel]) => !duel.hidden)) {
      const greeting = one(".greeting", duel);
      const isAboutDuel = isHit(pattern, one("summary", duel), "strong") || (greeting && isHit(pattern, greeting, ".said"));
      for (const turn of turns) turn.hidden = !(fits(turn) && (isAboutDuel || isHit(pattern, turn, ".said, .findings")));
      const count = turns.filter((turn) => !turn.hidden).length;
      if (greeting) greeting.hidden = chosen.length > 0;
      if (isNarrowed) Object.assign(duel, { hidden: !count, open: count > 0 });
      shown += count;
    }
    one("#shown").value = `${shown.toLocaleString("en")} of ${counted(total, "turn")}`;
  });
}

setUpTurnFilters();
