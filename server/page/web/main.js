// The header, playing, the keyboard and the address.

function togglePlay() {
  change({ isPlaying: !view.isPlaying, tick: view.tick >= lastTick ? 0 : Math.floor(view.tick) });
}

function step(ticks) {
  change({ isPlaying: false });
  seek(Math.floor(view.tick) + ticks);
}

function seekToAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const seconds = Number.parseFloat(address.get('t'));
  if (address.has('id')) select(actors.get(Number(address.get('id'))));
  if (Number.isFinite(seconds)) seek(seconds * tickRate);
}

let playedAt = null;
let addressTimer = 0;
painters.push(() => {
  const [level = 0, cause] = channels.alert.at(0, view.tick);
  setText('alert', level > 0 ? `Alert ${level} · ${phrases[cause]}` : 'No alert');
  byId('alert').style.background = alertColour(level);
  setText('clock', clockText(Math.floor(view.tick)));
  setText('tick', `tick ${Math.floor(view.tick)}`);
  setText('play', view.isPlaying ? 'Pause' : 'Play');

  // Browsers limit how often the address may change.
  clearTimeout(addressTimer);
  const address = `#t=${secondsText(view.tick)}${view.selected ? `&id=${view.selected.id}` : ''}`;
  addressTimer = setTimeout(() => history.replaceState(null, '', address), 300);

  const now = performance.now();
  if (view.isPlaying) {
    // A tab that was hidden goes on from where it was.
    const seconds = Math.min((now - (playedAt ?? now)) / 1000, 0.5);
    const tick = Math.min(view.tick + seconds * tickRate * byId('speed').value, lastTick);
    change({ tick, isPlaying: tick < lastTick });
  }
  playedAt = view.isPlaying ? now : null;
});

const keys = {
  ' ': togglePlay,
  ArrowLeft: ({ shiftKey }) => step(-tickRate * (shiftKey ? 10 : 1)),
  ArrowRight: ({ shiftKey }) => step(tickRate * (shiftKey ? 10 : 1)),
  ',': () => step(-1),
  '.': () => step(1),
  ArrowUp: () => jumpTo(previousEvent()),
  ArrowDown: () => jumpTo(nextEvent()),
  Home: () => step(-lastTick),
  End: () => step(lastTick),
  PageUp: () => showStorey(view.storey + 1),
  PageDown: () => showStorey(view.storey - 1),
  '+': () => zoom(1.4),
  '-': () => zoom(1 / 1.4),
  f: fitLevel,
  Escape: () => select(null),
};
document.onkeydown = (event) => {
  const isForControl = event.target.matches('#search, select') ||
    (event.key === ' ' && event.target.matches('input:focus-visible'));
  if (isForControl || event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key](event);
};

document.title = `${data.file} · ghould replay`;
setText('level', data.level);
setText('file', `${data.file} · ${clockText(lastTick, 0)} · ${tickRate} Hz`);
if (data.whatIf) {
  const { changes, tick, words } = data.whatIf;
  const when = tick === undefined ? '' : ` First difference at ${clockText(tick)}.`;
  const banner = byId('notes').appendChild(element('button', `What if${changes}?${when} ${words}`));
  banner.onclick = () => jumpTo({ tick: tick ?? view.tick });
}
byId('notes').append(...data.notes.map((note) => element('p', note)));
byId('play').onclick = togglePlay;
window.onhashchange = seekToAddress;
window.onresize = () => change();
fitLevel();
seekToAddress();
// The first picture does not wait for a frame, which a tab in the background never gets.
painters.forEach((paint) => paint());
