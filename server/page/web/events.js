// The list of events. Only the rows in view are in the document.

const ROW_HEIGHT = 42;

// A mode's result is a JSON object. One that the page has cut short is shown as it is.
function resultText(json) {
  try {
    const shown = (value) => (typeof value === 'number' ? Number(value.toFixed(1)) : value);
    return Object.entries(JSON.parse(json)).map(([key, value]) => `${key} ${shown(value)}`).join(', ');
  } catch {
    return json;
  }
}

const events = data.events.map(([tick, kind, subject, nameAt, wordAt, number, whyAt]) => {
  // Isolated, so that a name in a right-to-left script reorders nothing around it.
  const [name, word] = [nameAt, wordAt].map((at) => phrases[at] && `\u2068${phrases[at]}\u2069`);
  const actor = actors.get(subject);
  const isThing = actor?.role === 'thing';
  const [title, detail = ''] = {
    state: [`${name} → ${word}`, phrases[whyAt]],
    damage: [`${name} hits ${word}`, `${number} damage`],
    death: [`${name} dies`, word && `killed by ${word}`],
    spawn: [`${name} ${isThing ? 'appears' : 'spawns'}`, word],
    leave: [`${name} ${isThing ? 'is gone' : 'leaves'}`],
    radio: [`${name} on the radio`, word],
    alert: [`Alert level ${number}`, word],
    result: ['Result', kind === 'result' && resultText(phrases[wordAt])],
  }[kind];
  return { tick, kind, actor, word: phrases[wordAt], title, detail };
});

let listed = events;
let listedFor = { search: '', actor: null };
let latest = -1;
const rows = new Map();

function filterEvents() {
  const search = byId('search').value.toLowerCase();
  const actor = byId('own').checked ? view.selected : null;
  if (search === listedFor.search && actor === listedFor.actor) return;
  listedFor = { search, actor };
  listed = events.filter((event) => (!actor || event.actor === actor || event.word === actor.name) &&
    `${event.title} ${event.detail}`.replace(/[\u2068\u2069]/g, '').toLowerCase().includes(search));
  latest = -1;
  rows.clear();
  byId('rows').replaceChildren();
}

function jumpTo(event) {
  if (!event) return;
  change({ isPlaying: false });
  seek(event.tick);
  if (event.actor && !listedFor.actor) select(event.actor);
}

const nextEvent = () => listed.find((event) => event.tick > view.tick);
const previousEvent = () => listed.findLast((event) => event.tick < view.tick);

function rowFor(event, index) {
  const row = element('div', '', 'event');
  row.append(element('time', clockText(event.tick, 1), 'dim'), element('span', event.title),
    element('span', event.detail, 'dim'));
  row.title = `${event.title}\n${event.detail}`;
  Object.assign(row.style, { top: `${index * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px`, borderColor: colour(event.kind) });
  row.onclick = () => jumpTo(event);
  return byId('rows').appendChild(row);
}

painters.push(() => {
  const list = byId('events');
  filterEvents();
  byId('rows').style.height = `${listed.length * ROW_HEIGHT}px`;
  const now = countLeading(listed, (event) => event.tick <= view.tick) - 1;
  const top = now * ROW_HEIGHT;
  if (now !== latest && (top < list.scrollTop || top + ROW_HEIGHT > list.scrollTop + list.clientHeight)) {
    list.scrollTop = top - list.clientHeight / 2;
  }
  latest = now;

  const first = Math.floor(list.scrollTop / ROW_HEIGHT);
  const end = Math.min(listed.length, first + list.clientHeight / ROW_HEIGHT + 2);
  for (const [index, row] of rows) {
    if (index < first || index >= end) {
      row.remove();
      rows.delete(index);
    }
  }
  for (let index = first; index < end; ++index) {
    if (!rows.has(index)) rows.set(index, rowFor(listed[index], index));
    rows.get(index).classList.toggle('latest', listed[index].tick === listed[now]?.tick);
    rows.get(index).classList.toggle('ahead', index > now);
  }
});

byId('events').onscroll = byId('search').oninput = byId('own').onchange = () => change();
