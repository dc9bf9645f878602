// Cutting short the waits for other programs.
#pragma once

#include <memory>

namespace ringside {

// Ends every wait of the children that were given it, from any thread or from a signal handler. It cannot be
// taken back.
class Interruption {
 public:
  struct Flag;  // each system's own

  Interruption();
  ~Interruption();

  void raise() const;
  bool is_raised() const;
  const Flag& flag() const { return *flag_; }

 private:
  std::unique_ptr<Flag> flag_;
};

}  // namespace ringside
