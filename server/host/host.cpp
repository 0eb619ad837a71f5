#include "server/host/host.h"

#include <algorithm>
#include <set>
#include <utility>

#include "protocol/error.h"
#include "server/host/host_log.h"
#include "server/support/log.h"

namespace ghould {
namespace {

using namespace std::chrono_literals;

std::vector<Offer> offers_of(const Stages& stages) {
  std::vector<Offer> offers;
  std::set<std::string_view> names;
  for (const auto& stage : stages) {
    if (!names.insert(stage->level().name).second) {
      throw Error("two levels are called '{}', so a client could not choose", stage->level().name);
    }
    offers.emplace_back(*stage, stage->catalog());
  }
  return offers;
}

std::vector<Gate> gates_of(Port& port) {
  std::vector<Gate> gates;
  while (gates.size() < port.size()) {
    gates.emplace_back(port[gates.size()]);
  }
  return gates;
}

}  // namespace

Host::Host(Port port, Stages stages, HostSettings settings, Surroundings surroundings)
    : port_(std::move(port)),
      stages_(std::move(stages)),
      settings_(std::move(settings)),
      surroundings_(std::move(surroundings)),
      schedule_(stages_.at(0)->movement().tick_rate),
      vitals_(Vitals::at_start()),
      workers_(settings_.threads),
      gates_(gates_of(port_)),
      rooms_(stages_, settings_, surroundings_.recordings),
      doorkeeper_(stages_, settings_, surroundings_, rooms_),
      roster_(port_, gates_, rooms_, vitals_),
      reception_(port_, gates_, rooms_, roster_, {doorkeeper_, settings_.keys, offers_of(stages_)},
                 settings_, clock_, vitals_),
      runner_(port_, workers_,
              settings_.match_budget > 0ms ? settings_.match_budget : schedule_.period(), clock_) {
  vitals_.seats = settings_.max_players;
  post_vitals();
}

void Host::run() {
  while (!has_stopped_) {
    const net::Time started = clock_();
    step();
    wait_for_work(clock_() - started);
  }
  // Long enough to repeat a farewell that was lost.
  const net::Time deadline = clock_() + 600ms;
  for (step(); port_.peer_count() > 0 && clock_() < deadline; step()) {
    port_.wait(10ms, true);
  }
}

// Players' inputs are read once a tick, as each read has to visit every connection. A handshake
// is answered sooner if that costs little: it has several rounds, and the client sets its clock by
// them.
void Host::wait_for_work(net::Duration last_step) const {
  constexpr int kRestForWork = 4;
  const net::Duration until_tick = schedule_.next() - clock_();
  if (has_stopped_) {
    return;
  }
  if (reception_.guest_count() > 0) {
    port_.wait(std::min(until_tick, std::max<net::Duration>(2ms, kRestForWork * last_step)), false);
  } else if (!rooms_.all().empty()) {
    port_.wait(until_tick, false);
  } else {
    port_.wait(250ms, true);
  }
}

void Host::step() {
  constexpr net::Duration kHandshakeTime = 2ms;
  const net::Time started = clock_();
  const bool is_tick = schedule_.take(started);
  receive();
  const net::Time received = clock_();
  reception_.hear_gates();
  obey_requests();
  reception_.serve_guests(std::min(received + kHandshakeTime, schedule_.next()));
  if (is_tick) {
    reception_.keep_time();
    note_phase("receive", received - started);
    note_phase("admit", clock_() - received);
    tick(started);
  } else {
    send();
  }
}

void Host::tick(net::Time started) {
  const MatchRunner::Result result = runner_.tick(rooms_, closes_);
  note_phase("simulate", result.simulating);
  note_phase("replicate", result.replicating);
  const net::Time ran = clock_();
  send();
  note_phase("send", clock_() - ran);
  for (const MatchRunner::Failure& failure : result.failures) {
    roster_.abort(rooms_.all().at(failure.room), failure.cause, failure.detail);
  }
  for (const std::uint64_t room : result.to_settle) {
    roster_.settle(rooms_.all().at(room));
  }
  note_tick(clock_() - started);
  post_vitals();
}

void Host::take_changes() {
  const std::lock_guard lock(changes_mutex_);
  if (next_keys_) {
    settings_.keys = std::exchange(next_keys_, std::nullopt);
  }
  if (!next_tunings_.empty()) {
    rooms_.retune(std::exchange(next_tunings_, {}));
    reception_.replace_offers(next_offers_);
  }
}

void Host::obey_requests() {
  take_changes();
  if (drain_is_wanted_ && !closes_) {
    closes_ = clock_() + settings_.drain_time;
    reception_.turn_away_newcomers();
    log_event(LogLevel::info, "drain",
              fmt::format("draining: no new players, and {} s for the matches that are running",
                          settings_.drain_time.count()),
              {{"matches", std::uint64_t{rooms_.all().size()}}});
  }
  const bool has_drained = closes_ && (rooms_.all().empty() || clock_() >= *closes_);
  if ((stop_is_wanted_ || has_drained) && !has_stopped_) {
    has_stopped_ = true;
    reception_.close();
  }
}

void Host::on_each_socket(const std::function<void(std::size_t socket)>& job) {
  constexpr std::size_t kPeersWorthAThread = 32;
  const net::HeldClock held(clock_());
  workers_.for_each(port_.size(), port_.peer_count() > kPeersWorthAThread,
                    [&](std::size_t socket, std::size_t /*worker*/) { job(socket); });
}

void Host::receive() {
  const net::Time now = clock_();
  on_each_socket([&](std::size_t socket) { gates_[socket].receive(now); });
  std::ranges::for_each(port_.shut_out_flooders(now), log_flooder);
}

void Host::send() {
  const net::Time now = clock_();
  on_each_socket([&](std::size_t socket) {
    runner_.deliver(socket);
    port_[socket].flush(now);
  });
}

void Host::note_phase(std::string_view name, net::Duration time) {
  vitals_.phase_seconds.at(name).add(net::seconds_in(time));
}

void Host::note_tick(net::Duration time) {
  const double share = net::seconds_in(time) / net::seconds_in(schedule_.period());
  vitals_.tick_seconds.add(net::seconds_in(time));
  vitals_.overruns += share > 1 ? 1 : 0;
  doorkeeper_.note_tick(share, roster_.size());
  vitals_.load = doorkeeper_.load();
}

void Host::post_vitals() {
  const net::Time now = clock_();
  vitals_.state = closes_ || has_stopped_ ? Vitals::State::draining : Vitals::State::serving;
  vitals_.has_room = !doorkeeper_.general_refusal() && rooms_.can_place_a_player();
  vitals_.last_turn = now;
  vitals_.handshakes = reception_.guest_count();
  rooms_.count(vitals_);
  vitals_.players = roster_.size() - vitals_.spectators;
  port_.count(vitals_);
  std::uint64_t& forged = vitals_.discards["forged"] = 0;
  const bool is_time_to_sample = now >= next_sample_;
  if (is_time_to_sample) {
    next_sample_ = now + 1s;
    vitals_.discards["kernel"] = port_.kernel_discards();
  }
  for (Gate& gate : gates_) {
    forged += gate.forgeries();
    if (is_time_to_sample) {
      gate.sample_links(vitals_);
    }
  }
  if (surroundings_.board != nullptr) {
    surroundings_.board->post(vitals_);
  }
}

void Host::drain() {
  drain_is_wanted_ = true;
  port_.wake();
}

void Host::stop() {
  stop_is_wanted_ = true;
  port_.wake();
}

void Host::replace_keys(net::KeyRing keys) {
  const std::lock_guard lock(changes_mutex_);
  next_keys_ = std::move(keys);
}

void Host::retune(Tunings tunings) {
  std::vector<Offer> offers;
  for (const auto& stage : stages_) {
    offers.emplace_back(*stage, tunings.at(offers.size())->catalog);
  }
  const std::lock_guard lock(changes_mutex_);
  next_tunings_ = std::move(tunings);
  next_offers_ = std::move(offers);
}

}  // namespace ghould
