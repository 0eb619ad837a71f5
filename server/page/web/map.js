// The map: what is in view, and panning, zooming and picking.

const map = byId('map');
let figures = [];

const toScreen = ({ x, z }) =>
  [(x - view.x) * view.scale + map.clientWidth / 2, (z - view.z) * view.scale + map.clientHeight / 2];

function fitLevel() {
  const [low, high] = [[Infinity, Infinity], [-Infinity, -Infinity]];
  data.storeys.flatMap((storey) => storey.floor.flat()).forEach((value, index) => {
    low[index % 2] = Math.min(low[index % 2], value);
    high[index % 2] = Math.max(high[index % 2], value);
  });
  const scale = Math.min((map.clientWidth - 50) / (high[0] - low[0]), (map.clientHeight - 130) / (high[1] - low[1]));
  change({ x: (low[0] + high[0]) / 2, z: (low[1] + high[1]) / 2, scale: Math.max(scale, 0.001) });
}

// Keeps the selected one in view. With no selection, it keeps to the first player's storey.
function follow() {
  const leader = view.selected ??
    [...actors.values()].find((actor) => actor.role === 'player' && poseOf(actor, view.tick));
  const pose = leader && poseOf(leader, view.tick);
  if (!pose) return;
  view.storey = pose.storey;
  if (view.selected) {
    const [slackX, slackZ] = [map.clientWidth, map.clientHeight].map((pixels) => 0.42 * pixels / view.scale);
    view.x = clamp(view.x, pose.x - slackX, pose.x + slackX);
    view.z = clamp(view.z, pose.z - slackZ, pose.z + slackZ);
  }
}

// The selected one comes first, then players, hunters, and the rest from the middle outwards.
function findFigures() {
  const MARGIN = 30 * METRE; // a cone may reach into view
  const [reachX, reachZ] = [map.clientWidth, map.clientHeight].map((pixels) => pixels / 2 / view.scale + MARGIN);
  const found = [];
  for (const actor of actors.values()) {
    const pose = poseOf(actor, view.tick);
    if (pose?.storey !== view.storey) continue;
    if (Math.abs(pose.x - view.x) > reachX || Math.abs(pose.z - view.z) > reachZ) continue;
    const isDead = diedAt(actor, view.tick) !== undefined;
    const senses = isDead ? null : sensesOf(actor, view.tick);
    const rank = [actor === view.selected, actor.role === 'player', Boolean(senses?.target), true].indexOf(true);
    found.push({ actor, pose, senses, isDead, rank, distance: Math.hypot(pose.x - view.x, pose.z - view.z) });
  }
  found.forEach((figure) => { figure.screen = toScreen(figure.pose); });
  return found.sort((one, other) => one.rank - other.rank || one.distance - other.distance);
}

function paintScale(pen, caveat) {
  const metres = [1, 2, 5, 10, 20, 50, 100, 200].find((length) => length * METRE * view.scale > 50) ?? 500;
  const [right, bottom, pixels] = [map.clientWidth - 16, map.clientHeight - 16, metres * METRE * view.scale];
  pen.fillStyle = colour('dim');
  pen.textAlign = 'right';
  pen.fillRect(right - pixels, bottom, pixels, 2);
  pen.fillText(`${caveat}${metres} m`, right, bottom - 5);
}

painters.push(() => {
  if (byId('follow').checked) follow();
  byId('storey').value = view.storey;
  figures = findFigures();
  const sensing = figures.filter((figure) => figure.senses);
  const pen = freshPen(map);
  pen.save();
  pen.translate(...toScreen({ x: 0, z: 0 }));
  pen.scale(view.scale, view.scale);
  paintFloor(pen);
  if (byId('cones').checked) paintCones(pen, sensing.slice(0, MOST_CONES));
  sensing.slice(0, MOST_CONES).forEach((figure) => paintCircleAndRoute(pen, figure));
  paintWallsAndDoors(pen);
  const isCrowd = figures.length > 500;
  figures.toReversed().forEach((figure) => paintFigure(pen, figure, isCrowd && figure.rank > 1 ? 1.5 : 5));
  pen.restore();
  if (byId('names').checked) paintNames(pen, isCrowd ? figures.filter(({ rank }) => rank < 2) : figures);
  paintScale(pen, sensing.length > MOST_CONES ? `${MOST_CONES} of ${sensing.length} cones and routes drawn · ` : '');
});

function pick(x, y) {
  const distance = ({ screen }) => Math.hypot(screen[0] - x, screen[1] - y);
  const near = figures.filter((figure) => distance(figure) < Math.max(16, figure.actor.radius * view.scale));
  select(near.sort((one, other) => distance(one) - distance(other))[0]?.actor);
}

// What is at that many pixels from the middle stays there.
function zoom(factor, x = 0, y = 0) {
  const scale = clamp(view.scale * factor, 0.001, 200 / METRE);
  const shift = 1 / view.scale - 1 / scale;
  change({ scale, x: view.x + x * shift, z: view.z + y * shift });
}

function showStorey(storey) {
  byId('follow').checked = false;
  change({ storey: clamp(storey, 0, data.storeys.length - 1) });
}

let drag = null;
map.onpointerdown = (event) => {
  map.setPointerCapture(event.pointerId);
  drag = { from: event, x: view.x, z: view.z, hasMoved: false };
};
map.onpointermove = (event) => {
  if (!map.hasPointerCapture(event.pointerId)) return;
  const [dx, dy] = [event.clientX - drag.from.clientX, event.clientY - drag.from.clientY];
  drag.hasMoved ||= Math.hypot(dx, dy) > 4;
  if (!drag.hasMoved) return;
  if (view.selected) byId('follow').checked = false;
  change({ x: drag.x - dx / view.scale, z: drag.z - dy / view.scale });
};
map.onclick = (event) => {
  if (!drag?.hasMoved) pick(event.offsetX, event.offsetY);
};
map.addEventListener('wheel', (event) => {
  event.preventDefault();
  zoom(Math.exp(-event.deltaY / 500), event.offsetX - map.clientWidth / 2, event.offsetY - map.clientHeight / 2);
}, { passive: false });

data.storeys.forEach((storey, index) => byId('storey').prepend(
  new Option(`Storey ${index + 1} · ${(storey.height / METRE).toFixed(1)} m`, index)));
byId('storey').hidden = data.storeys.length === 1;
byId('storey').onchange = (event) => showStorey(Number(event.target.value));
byId('fit').onclick = fitLevel;
for (const box of byId('tools').querySelectorAll('input')) box.onchange = () => change();
