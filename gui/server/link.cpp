#include "gui/server/link.h"

#include "gui/requests/limits.h"

namespace ringside::gui {
namespace {

// Even an empty message takes room.
std::size_t footprint(const std::string& message) { return sizeof(std::string) + message.size(); }

}  // namespace

void Link::Queue::push(std::string message) {
  bytes_ += footprint(message);
  messages_.push_back(std::move(message));
}

std::optional<std::string> Link::Queue::pop() {
  if (messages_.empty()) return std::nullopt;
  std::string message = std::move(messages_.front());
  messages_.pop_front();
  bytes_ -= footprint(message);
  return message;
}

bool Link::Queue::is_full() const { return bytes_ >= kMaxQueuedBytes; }

std::optional<std::string> Link::receive() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, closing(), [this] { return !incoming_.empty(); });
  return closing_.stop_requested() ? std::nullopt : incoming_.pop();
}

std::optional<std::string> Link::try_receive() {
  const std::lock_guard lock(mutex_);
  return incoming_.pop();
}

void Link::send(std::string message) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, closing(), [this] { return !outgoing_.is_full(); });
  if (closing_.stop_requested()) return;
  // The transport goes on writing until the queue is empty.
  if (outgoing_.empty()) wake_();
  outgoing_.push(std::move(message));
}

void Link::finish() {
  const std::lock_guard lock(mutex_);
  finished_ = true;
  wake_();
}

void Link::on_activity(std::function<void()> wake) {
  const std::lock_guard lock(mutex_);
  wake_ = std::move(wake);
  wake_();
}

bool Link::deliver(std::string message) {
  const std::lock_guard lock(mutex_);
  if (incoming_.is_full()) return false;
  incoming_.push(std::move(message));
  changed_.notify_all();
  return true;
}

std::optional<std::string> Link::next_to_write() {
  const std::lock_guard lock(mutex_);
  changed_.notify_all();
  return outgoing_.pop();
}

bool Link::is_finished() const {
  const std::lock_guard lock(mutex_);
  return finished_ && outgoing_.empty();
}

void Link::close() {
  closing_.request_stop();
  const std::lock_guard lock(mutex_);
  wake_ = [] {};
}

}  // namespace ringside::gui
