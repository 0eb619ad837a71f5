#include "server/ops/http_port.h"

#include <array>
#include <cerrno>
#include <system_error>
#include <vector>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "protocol/error.h"

namespace ghould {

HttpPort::Socket::~Socket() {
  close(descriptor);
}

HttpPort::HttpPort(net::Address address, Pages pages)
    : pages_(std::move(pages)), listener_(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0)) {
  sockaddr_in local{AF_INET, htons(address.port), {address.host}};
  auto* name = reinterpret_cast<sockaddr*>(&local);
  socklen_t size = sizeof local;
  // This lets a restart have the port at once. Unlike SO_REUSEPORT, it lets in no second listener.
  const int yes = 1;
  if (setsockopt(listener_.descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
      bind(listener_.descriptor, name, size) != 0 || listen(listener_.descriptor, SOMAXCONN) != 0 ||
      getsockname(listener_.descriptor, name, &size) != 0) {
    const std::string cause = std::generic_category().message(errno);
    throw Error("cannot listen for HTTP on {}: {}", address.text(), cause);
  }
  address_ = {address.host, ntohs(local.sin_port)};
  thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

void HttpPort::serve(const std::stop_token& stop) {
  const std::stop_callback wake(stop, [this] { shutdown(listener_.descriptor, SHUT_RDWR); });
  while (!stop.stop_requested()) {
    wait_for_traffic();
    if (const int accepted = accept4(listener_.descriptor, nullptr, nullptr, SOCK_NONBLOCK);
        accepted >= 0) {
      visits_.emplace_back(accepted);
    }
    if (visits_.size() > kMostVisits) {
      visits_.pop_front();
    }
    const net::Time now = std::chrono::steady_clock::now();
    visits_.remove_if([&](Visit& visit) {
      const bool goes_on = visit.unsent.empty() ? read_from(visit) : write_to(visit);
      return !goes_on || now > visit.deadline;
    });
  }
}

void HttpPort::wait_for_traffic() const {
  constexpr int kDeadlineCheckMs = 250;
  std::vector<pollfd> sockets{{listener_.descriptor, POLLIN}};
  for (const Visit& visit : visits_) {
    const short awaited = visit.unsent.empty() ? POLLIN : POLLOUT;
    sockets.push_back({visit.socket.descriptor, awaited});
  }
  poll(sockets.data(), sockets.size(), visits_.empty() ? -1 : kDeadlineCheckMs);
}

bool HttpPort::read_from(Visit& visit) const {
  std::array<char, kMostRequestBytes> bytes;
  const ssize_t size =
      recv(visit.socket.descriptor, bytes.data(), bytes.size() - visit.request.size(), 0);
  if (size <= 0) {
    return size < 0 && errno == EAGAIN;
  }
  // The rest is read and dropped, since closing on unread bytes could cost the client its reply.
  if (visit.answered) {
    return true;
  }
  visit.request.append(bytes.data(), size);
  if (visit.request.find("\r\n\r\n") != std::string::npos ||
      visit.request.size() == kMostRequestBytes) {
    visit.unsent = http_reply(std::exchange(visit.request, {}), pages_);
    visit.answered = true;
  }
  return true;
}

bool HttpPort::write_to(Visit& visit) {
  const ssize_t size =
      send(visit.socket.descriptor, visit.unsent.data(), visit.unsent.size(), MSG_NOSIGNAL);
  if (size < 0) {
    return errno == EAGAIN;
  }
  if (visit.unsent.erase(0, size).empty()) {
    shutdown(visit.socket.descriptor, SHUT_WR);
  }
  return true;
}

}  // namespace ghould
