// The simulator. The server holds each conversation, and the address says which one this is.
function setUpSimulator() {
  const scene = one("#scene").elements;
  const line = one("#composer").elements.line;
  const pane = one("#talk");
  const lastCue = () => all("#talk > article .cue[data-reply]").at(-1);
  let talk = null;
  let isWaiting = false;

  function show(answer) {
    fill(pane, answer);
    talk = answer.talk;
    scene.character.value = answer.character;
    scene.state.value = answer.state;
    lastCue()?.classList.add("current");
    one("[data-do=playtest]").disabled = !lastCue();
    if (desk.view === "simulator") history.replaceState(null, "", `#view=simulator&talk=${talk}`);
    pane.scrollTop = pane.scrollHeight;
  }

  // A model may take a while, so this waits outside the desk's queue.
  async function act(path, values, waiting = "") {
    if (isWaiting) return false;
    isWaiting = true;
    const note = element("p", { className: "empty waiting", textContent: waiting });
    if (waiting) pane.appendChild(note).scrollIntoView();
    try {
      const answer = await tell(path, values);
      show(answer);
      return answer;
    } catch (error) {
      desk.say(error.message, "bad");
      return false;
    } finally {
      note.remove();
      isWaiting = false;
    }
  }

  const begin = () => act("begin", { character: scene.character.value, state: scene.state.value }).then(() => line.focus());

  async function prefer(path, values) {
    const answer = await act(path, { talk, ...values });
    if (answer) desk.say(answer.isKept ? "Kept as preference data." : "Nothing was kept: preference data needs words that differ from another reply's.");
    return answer;
  }

  function inDialog(dialog, values, save) {
    const form = one("form", dialog);
    for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
    form.onsubmit = ({ submitter }) => { if (submitter.value === "save") save(Object.fromEntries(new FormData(form))); };
    dialog.showModal();
  }

  // What the last reply did wrong is the likeliest thing to test for.
  function likelyTest() {
    const fault = one("li.fault", lastCue());
    const action = one(".direction code", lastCue())?.textContent.split("(")[0];
    const kind = { secret_revealed: "keeps_secret", off_brief: "keeps_rule", rule_broken: "keeps_rule" }[fault?.dataset.kind];
    if (kind) return { kind, text: one("q", fault)?.textContent ?? "" };
    return action ? { kind: "never_does", text: action } : { kind: "never", text: "" };
  }

  const deeds = {
    others: () => act("others", { talk }, "Asking for other replies…"),
    pick: (button) => prefer("pick", { take: Number(button.value) }),
    write: () => inDialog(one("#writing"), { text: one(".said", lastCue()).textContent }, async (values) => (await prefer("write", values)) || one("#writing").showModal()),
    brief: () => desk.then(() => openBrief(one("article", pane), lastCue(), async () => show(await ask("talk", { talk })))),
    playtest() {
      const title = all("#talk > article .cue.user .said").at(-1)?.textContent.slice(0, 60) ?? "";
      inDialog(one("#playtest"), { title, ...likelyTest() }, ({ title: name, kind, text }) => desk.then(async () => {
        const saved = await keepingTyped(one("#playtest"), () => tell("playtest", { talk, name, kind, text }));
        desk.say(saved.name ? `Saved the playtest “${saved.name}”.` : "The suite has that playtest already.");
      }));
    },
  };

  one("#simulator").addEventListener("click", ({ target }) => deeds[target.dataset.do]?.(target));
  scene.character.addEventListener("change", begin);
  one("#scene").addEventListener("submit", (event) => {
    event.preventDefault();
    begin();
  });
  one("#composer").addEventListener("submit", async (event) => {
    event.preventDefault();
    const said = line.value;
    const isAnswered = await act("say", { talk, line: said, state: scene.state.value }, `Waiting for ${scene.character.value}…`);
    if (isAnswered && line.value === said) line.value = "";
  });

  desk.views.simulator = async (wanted) => {
    if (isWaiting) return;
    const held = (wanted.talk ?? talk) ? await ask("talk", { talk: wanted.talk ?? talk }) : {};
    if (held.talk) show(held);
    else await begin();
  };
  desk.keys.t = () => {
    desk.then(() => {
      if (!desk.cue) return;
      const { conversation, turn } = cuePlace(desk.cue);
      act("retry", { conversation, reply: turn }, "Asking for other replies…");
      history.pushState(null, "", "#view=simulator");
      return desk.draw();
    });
  };
}

if (one("#simulator")) setUpSimulator();
