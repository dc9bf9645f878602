// Driving a bot that was written for CodinGame.
#pragma once

#include "protocol/client/client.h"

namespace ringside {

// Such a bot plays one game from the empty board, so each game starts it afresh. It is never offered STEAL.
class CodinGameClient final : public Client {
 public:
  // `margin` is added to the time for the bot's first answer.
  CodinGameClient(ClientSettings settings, Milliseconds margin)
      : settings_(std::move(settings)), margin_(margin) {}

  void begin_game(Variant variant, Side side) override;
  Answer act(const Game& game, const Request& request) override;
  void end_game() override { bot_.reset(); }
  void abandon() override { bot_.reset(); }

 private:
  // Skips debugging text. If nothing else comes in time, that text was the bot's answer, and an illegal one.
  std::string await_answer(bool (*is_answer)(const std::string&));

  ClientSettings settings_;
  Milliseconds margin_;
  std::optional<Conversation> bot_;
  bool wants_turns_ = true;
};

}  // namespace ringside
