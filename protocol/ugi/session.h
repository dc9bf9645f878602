// The player's end of the Universal Game Interface.
#pragma once

#include <atomic>
#include <functional>
#include <istream>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/support/thread_team.h"
#include "protocol/ugi/commands.h"
#include "protocol/ugi/player.h"

namespace ringside::ugi {

inline constexpr std::size_t kLongestLine = std::size_t{1} << 20;

class Session {
 public:
  // `write_line` gets each line without its newline. The search's thread calls it too, but never two at once.
  explicit Session(std::function<void(std::string_view line)> write_line,
                   std::unique_ptr<Player> player = make_engine_player())
      : write_line_(std::move(write_line)), player_(std::move(player)) {}
  ~Session();

  // False after `quit`. A command that changes the player first waits for a limited search.
  bool handle(std::string_view line);
  // Handles every line up to `quit` or the end of the input.
  void run(std::istream& input);
  // From any thread.
  void stop();
  // What the end of the input does: waits for a limited search, and stops an unlimited one.
  void finish();

 private:
  Status dispatch(const std::string& command, Words words);
  void refuse(const std::string& command, const Error& error);
  void identify();
  void get_ready();
  Status set_option(Words words);
  Status set_position(const Result<Position>& position);
  Status go(Words words);
  void count_sequences(const Position& position, int depth);
  Status query(Words words);
  Result<std::string> answer(const std::string& question, Words words) const;
  void finish_perft();
  void say(const std::vector<std::string>& lines);

  std::function<void(std::string_view)> write_line_;
  std::mutex output_mutex_;
  bool position_refused_ = false;
  std::atomic<bool> perft_stopped_ = false;
  std::optional<WaitingThread> perft_;
  Position position_;
  std::unique_ptr<Player> player_;
};

}  // namespace ringside::ugi
