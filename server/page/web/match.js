// The match, as page_data.cpp wrote it. Times are in ticks, and lengths in page units.

const data = JSON.parse(document.getElementById('data').textContent);
const { tickRate, lastTick, phrases, unitsInAMetre: METRE } = data;

// How many items at the start of a list pass a test that all the others fail.
function countLeading(list, passes) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(list[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

class Channel {
  #decoded = new Map();

  constructor({ stride, tracks }) {
    this.stride = stride;
    this.tracks = tracks;
  }

  keys(id) {
    if (!this.#decoded.has(id)) {
      const numbers = this.tracks[id] ?? [];
      const keys = [];
      let last = { tick: 0, values: [] };
      for (let at = 0; at < numbers.length; at += 2 + numbers[at + 1]) {
        const changes = numbers.slice(at + 2, at + 2 + numbers[at + 1]);
        const values = changes.map((change, index) => change + (last.values[index] ?? 0));
        keys.push(last = { tick: last.tick + numbers[at], values });
      }
      this.#decoded.set(id, keys);
    }
    return this.#decoded.get(id);
  }

  // The keys on each side of a tick. The first turn stands for the start too.
  around(id, tick) {
    const keys = this.keys(id);
    const count = countLeading(keys, (key) => key.tick <= Math.max(tick, 1));
    return [keys[count - 1], keys[count]];
  }

  at(id, tick) {
    return this.around(id, tick)[0]?.values ?? [];
  }
}

const channels = Object.fromEntries(
  Object.entries(data.channels).map(([name, channel]) => [name, new Channel(channel)]));

const actors = new Map(data.actors.map(([id, name, type, role, radius, eye, maxHealth, argument]) => {
  const poses = { player: channels.players, projectile: channels.projectiles }[role] ?? channels.monsters;
  return [id, { id, name: phrases[name], type: phrases[type], role, radius, eye, maxHealth, argument, poses }];
}));

// Whether the match was run again up to here, and not just told from the recording.
const isReenacted = (tick) => Math.max(tick, 1) < (data.toldFrom ?? Infinity);
const liveValues = (channel, id, tick) => (isReenacted(tick) ? channel.at(id, tick) : []);
const diedAt = (actor, tick) => channels.deaths.at(actor.id, tick)[0];

function poseOf(actor, tick) {
  const FASTEST_RUN = 20 * METRE / tickRate;
  const [last, next] = actor.poses.around(actor.id, tick);
  if (!last?.values.length) return null;
  const [x, y, z, degrees, storey] = last.values;
  const pose = { x, y, z, degrees, storey };
  if (next?.values.length) {
    // A key is kept only for a change, so it stood still until the sample before.
    const stride = Math.max(actor.poses.stride, isReenacted(tick) ? 0 : tickRate / 2);
    const start = Math.max(last.tick, next.tick - stride);
    const share = Math.max(0, (tick - start) / (next.tick - start));
    const [nextX, nextY, nextZ, nextDegrees] = next.values;
    const isJump = Math.hypot(nextX - x, nextZ - z) > FASTEST_RUN * (next.tick - start);
    if (!isJump || actor.role === 'projectile') {
      pose.x += (nextX - x) * share;
      pose.y += (nextY - y) * share;
      pose.z += (nextZ - z) * share;
      pose.degrees += ((nextDegrees - degrees + 540) % 360 - 180) * share;
    }
  }
  // On a canvas, with X to the right and Z down.
  pose.angle = (90 - pose.degrees) * Math.PI / 180;
  return pose;
}

function sensesOf(actor, tick) {
  const values = liveValues(channels.senses, actor.id, tick);
  const [target, range, cone, circle] = values;
  return values.length ? { target: actors.get(target), range, cone, circle } : null;
}

function stateOf(actor, tick) {
  const [name, why, since] = channels.states.at(actor.id, tick);
  return { name: phrases[name], why: phrases[why], since };
}
