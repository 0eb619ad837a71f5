// What is known of the selected one at this moment.

const metresText = (units) => `${(units / METRE).toFixed(1)} m`;

function sensesText({ range, cone, circle }) {
  const sight = range > 0 && `sees ${metresText(range)} ${cone < 360 ? `in ${cone}°` : 'all round'}`;
  return [sight, circle > 0 && `circle of ${metresText(circle)}`].filter(Boolean).join(', ');
}

function factsOf(actor, tick) {
  const pose = poseOf(actor, tick);
  if (!pose) return { State: 'not in the match now' };
  const At = [pose.x, pose.y, pose.z].map((units) => (units / METRE).toFixed(1)).join(', ');
  const died = diedAt(actor, tick);
  if (died !== undefined) return { State: `dead, since ${clockText(died)}`, At };
  const state = stateOf(actor, tick);
  const senses = sensesOf(actor, tick);
  const [health] = liveValues(channels.health, actor.id, tick);
  return {
    State: state.since === undefined ? state.name : `${state.name}, since ${clockText(state.since)}`,
    Because: state.why === '' ? 'it starts in this state' : state.why,
    Target: actor.argument && (senses ? senses.target?.name ?? 'nobody' : 'not on this page'),
    Senses: senses && sensesText(senses),
    Health: health !== undefined && `${health} of ${actor.maxHealth}`,
    At,
  };
}

let shownFacts = '';
painters.push(() => {
  const actor = view.selected;
  setText('who', actor?.name ?? 'Nobody selected');
  setText('type', actor && actor.type !== actor.name ? actor.type : '');
  byId('help').hidden = Boolean(actor);
  byId('explain').hidden = !actor?.argument;
  setText('command', actor?.argument ? `${data.explain} --monster ${actor.argument} --at ${secondsText(view.tick)}` : '');
  const facts = Object.entries(actor ? factsOf(actor, view.tick) : {}).filter(([, text]) => text);
  if (JSON.stringify(facts) !== shownFacts) {
    shownFacts = JSON.stringify(facts);
    byId('facts').replaceChildren(...facts.flatMap(([name, text]) => [element('dt', name), element('dd', text)]));
  }
});

byId('copy').onclick = () => {
  getSelection().selectAllChildren(byId('command'));
  navigator.clipboard?.writeText(byId('command').textContent);
};
