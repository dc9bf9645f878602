// The messages of one WebSocket, between the transport's thread and the thread that serves the page.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

namespace ringside::gui {

class Link {
 public:
  // For the serving thread.

  // Waits for the page's next message; nothing once the socket has closed.
  std::optional<std::string> receive();
  std::optional<std::string> try_receive();
  // Waits while the page is far behind. A message to a closed socket is dropped.
  void send(std::string message);
  // The socket closes once all that was sent is written.
  void finish();
  // Requests a stop when the socket closes.
  std::stop_token closing() const { return closing_.get_token(); }

  // For the transport.

  // `wake` is called, from any thread, whenever there may be something to write or the link has finished.
  void on_activity(std::function<void()> wake);
  // False if the page has sent more than may wait.
  [[nodiscard]] bool deliver(std::string message);
  std::optional<std::string> next_to_write();
  // Whether there will never be anything more to write.
  bool is_finished() const;
  void close();

 private:
  class Queue {
   public:
    void push(std::string message);
    std::optional<std::string> pop();
    bool empty() const { return messages_.empty(); }
    bool is_full() const;

   private:
    std::deque<std::string> messages_;
    std::size_t bytes_ = 0;
  };

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::stop_source closing_;
  std::function<void()> wake_ = [] {};
  Queue incoming_;
  Queue outgoing_;
  bool finished_ = false;
};

}  // namespace ringside::gui
