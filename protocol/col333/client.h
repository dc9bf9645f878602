// Driving a bot that speaks the protocol of IIT Delhi's COL333 course.
#pragma once

#include "protocol/client/client.h"

namespace ringside {

// Such a bot plays one game from the empty board, so each game starts it afresh.
class Col333Client final : public Client {
 public:
  Col333Client(ClientSettings settings, std::chrono::seconds clock)
      : settings_(std::move(settings)), clock_(clock) {}

  void begin_game(Variant variant, Side side) override;
  Answer act(const Game& game, const Request& request) override;
  void end_game() override { bot_.reset(); }
  void abandon() override { bot_.reset(); }

 private:
  ClientSettings settings_;
  std::chrono::seconds clock_;
  std::optional<Conversation> bot_;
  std::string greeting_;  // goes with the first request, when the bot's clock starts
  std::size_t turns_known_ = 0;
};

}  // namespace ringside
