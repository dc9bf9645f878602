// Errors as values.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

namespace ringside {

// The cause of a failure, in words for the user.
struct Error {
  std::string message;
};

// A value, or the reason that there is none.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }
  T& operator*() { return std::get<0>(content_); }
  const T& operator*() const { return std::get<0>(content_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(content_); }

  // For callers that can only give up, such as a command-line program.
  T or_throw() && {
    if (!*this) throw std::runtime_error(error().message);
    return std::move(**this);
  }

 private:
  std::variant<T, Error> content_;
};

// The result of work that yields no value.
struct Ok {};
using Status = Result<Ok>;

}  // namespace ringside
