// Draws those who are in view. A figure is an actor with its pose and senses at this moment.

const MOST_CONES = 48;
const MOST_NAMES = 80;

function ring(x, z, radius) {
  const path = new Path2D();
  path.arc(x, z, radius, 0, 2 * Math.PI);
  return path;
}

function colourOf({ actor, senses, isDead }) {
  if (isDead) return colour('dim');
  const isTracking = actor.role === 'camera' && stateOf(actor, view.tick).name === 'track';
  return colour(senses?.target || isTracking ? 'hunting' : actor.role);
}

// Cones of one colour are filled as one shape, so that a squad does not flood the map.
function paintCones(pen, figures) {
  const shapes = new Map();
  for (const figure of figures.filter(({ senses }) => senses.range > 0)) {
    const cone = conePath(figure.actor, figure.pose, figure.senses);
    const isSelected = figure.actor === view.selected;
    const style = colourOf(figure) + (isSelected ? '38' : figure.senses.cone < 360 ? '20' : '0c');
    if (!shapes.has(style)) shapes.set(style, new Path2D());
    shapes.get(style).addPath(cone);
    stroke(pen, cone, colourOf(figure) + (isSelected ? 'b0' : '24'), 1);
  }
  shapes.forEach((shape, style) => fill(pen, shape, style));
}

function paintCircleAndRoute(pen, figure) {
  const { actor, pose, senses } = figure;
  const tint = colourOf(figure);
  const isSelected = actor === view.selected;
  if (byId('cones').checked && senses.circle > 0) {
    stroke(pen, ring(pose.x, pose.z, senses.circle), tint + (isSelected ? 'c0' : '48'), 1, [2, 4]);
  }
  if (byId('routes').checked) {
    const route = pathThrough([[pose.x, pose.z, ...channels.routes.at(actor.id, view.tick)]]);
    stroke(pen, route, tint + (isSelected ? 'ff' : '70'), isSelected ? 2 : 1, [6, 5]);
  }
}

function paintFigure(pen, figure, leastPixels) {
  const { actor, pose: { x, z, angle }, isDead } = figure;
  const radius = Math.max(actor.radius, (actor.role === 'projectile' ? 2 : leastPixels) / view.scale);
  const point = (turn, radii) => [x + Math.cos(angle + turn) * radius * radii, z + Math.sin(angle + turn) * radius * radii];
  const tint = colourOf(figure);
  if (isDead) {
    stroke(pen, pathThrough([1, -1].map((side) => [...point(side * 0.8, 1), ...point(side * 0.8, -1)])), tint, 2.5);
  } else if (actor.role === 'alarm') {
    stroke(pen, ring(x, z, radius * 0.7), tint, 2);
  } else if (actor.role === 'thing') {
    const half = leastPixels / view.scale;
    fill(pen, pathThrough([[x - half, z, x, z - half, x + half, z, x, z + half]]), tint);
  } else if (actor.role === 'camera') {
    fill(pen, pathThrough([[...point(0, -1), ...point(0.7, 1.4), ...point(-0.7, 1.4)]]), tint);
  } else {
    const drop = new Path2D();
    drop.arc(x, z, radius, angle + 1, angle - 1);
    drop.lineTo(...point(0, 1.9));
    fill(pen, drop, tint);
  }
  if (actor === view.selected) stroke(pen, ring(x, z, radius + 6 / view.scale), colour('text'), 1.5);
}

// The pen works in pixels. A name that would cover an earlier one, or a player, is left out.
function paintNames(pen, figures) {
  const taken = figures.filter(({ actor }) => actor.role === 'player').slice(0, MOST_NAMES)
    .map(({ screen: [x, y] }) => ({ left: x - 6, top: y - 7, width: 12 }));
  for (const figure of figures.filter(({ actor }) => actor.role !== 'projectile').slice(0, MOST_NAMES)) {
    const { actor, isDead, screen: [x, y] } = figure;
    const letters = [...actor.name];
    const name = letters.length > 24 ? `${letters.slice(0, 23).join('')}…` : actor.name;
    const state = actor.argument && !isDead ? stateOf(actor, view.tick).name : '';
    const text = state ? `${name} · ${state}` : name;
    const width = pen.measureText(text).width + 8;
    const left = x - width / 2;
    const top = [y - 27, y + 12].find((place) => !taken.some(
      (box) => Math.abs(box.top - place) < 15 && left < box.left + box.width && box.left < left + width));
    if (top === undefined) continue;
    taken.push({ left, top, width });
    pen.fillStyle = `${colour('void')}d8`;
    pen.fillRect(left, top, width, 15);
    pen.fillStyle = colourOf(figure);
    pen.fillText(text, left + 4, top + 11);
  }
}
