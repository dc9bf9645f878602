// Ownership of the operating system's file descriptors.
#pragma once

#include <utility>

namespace ringside {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor() { close(); }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }

  // Negative once closed, which poll() passes over.
  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  void close();

 private:
  int number_ = -1;
};

// No child inherits either end by accident. Throws std::system_error when descriptors run out.
struct Pipe {
  Pipe();

  Descriptor reading;
  Descriptor writing;
};

// Ends every wait of the children that were given it, from any thread or from a signal handler. It cannot be
// taken back.
class Interruption {
 public:
  void raise() const;
  bool is_raised() const;
  // Readable once raised.
  int descriptor() const { return pipe_.reading.number(); }

 private:
  Pipe pipe_;
};

}  // namespace ringside
