// Driving another engine over UGI, with only what the protocol itself defines.
#pragma once

#include <map>

#include "protocol/client/client.h"
#include "protocol/client/declared_option.h"

namespace ringside {

// "position startpos moves e5 f6", without a line end.
std::string ugi_position_command(const Game& game);
// "go movetime 100", without a line end. `limits` holds both clocks, or one other limit.
std::string ugi_go_command(const Limits& limits);
// The `setoption` lines, with their line ends.
std::string ugi_option_commands(const ClientSettings& settings);

class UgiClient final : public Client {
 public:
  explicit UgiClient(ClientSettings settings) : settings_(std::move(settings)) {}
  ~UgiClient() override;

  void begin_game(Variant variant, Side side) override;
  Answer act(const Game& game, const Request& request) override;
  void end_game() override {}
  void abandon() override { engine_.reset(); }

  // By their names in lower case, once a game has begun.
  const std::map<std::string, DeclaredOption>& declared_options() const { return declared_; }

 private:
  void start(Variant variant);
  // Sends `commands` and `isready`, and gives the first error among the answers.
  std::optional<std::string> synchronise(const std::string& commands);
  void tell(const std::string& commands);

  ClientSettings settings_;
  std::optional<Conversation> engine_;
  std::map<std::string, DeclaredOption> declared_;
  Variant variant_ = Variant::kStandard;
};

}  // namespace ringside
