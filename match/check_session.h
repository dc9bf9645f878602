// The steps that the checks of an engine are made of.
#pragma once

#include "protocol/client/client.h"

namespace ringside {

// A departure from the protocol throws Forfeit.
class CheckSession {
 public:
  // Starts the engine and gets it ready.
  explicit CheckSession(const ClientSettings& settings);

  [[noreturn]] static void fail(const std::string& detail) { throw Forfeit(Forfeit::Kind::kIllegal, detail); }

  // What came between `ugi` and `ugiok`.
  const std::vector<std::string>& introduction() const { return introduction_; }
  // The last `info` line before the last `bestmove`.
  const std::string& last_info() const { return last_info_; }
  Conversation& engine() { return engine_; }

  // Sends whole lines and then `isready`. They must get no answer but `readyok`.
  void tell(const std::string& commands);
  void set_position(const Game& game);
  void expect_response(std::string_view query, std::string_view expected);
  // Sends `command` and waits for a legal `bestmove`, which must be the only one.
  void expect_bestmove(const std::string& command, Milliseconds patience);

 private:
  [[noreturn]] void fail_here(const std::string& detail) const;

  Conversation engine_;
  Milliseconds patience_;
  std::vector<std::string> introduction_;
  std::string last_info_;
  Game game_;
};

}  // namespace ringside
