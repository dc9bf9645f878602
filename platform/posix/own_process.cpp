#include "platform/own_process.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <filesystem>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ringside {
namespace {

const Interruption& interruption() {
  static const Interruption instance;
  return instance;
}

void on_signal(int /*number*/) {
  const int saved = errno;
  interruption().raise();
  errno = saved;
}

}  // namespace

Result<std::string> own_program_path() {
#ifdef __APPLE__
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string link(size, '\0');
  _NSGetExecutablePath(link.data(), &size);
#else
  const std::string link = "/proc/self/exe";
#endif
  std::error_code failure;
  const std::filesystem::path path = std::filesystem::canonical(link.c_str(), failure);
  if (failure) return Error{"cannot find this program's own file: " + failure.message()};
  return path.string();
}

void make_room_for_many_threads() {
#ifdef __GLIBC__
  constexpr std::size_t kStackBytes = std::size_t{256} << 10;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
  mallopt(M_ARENA_MAX, 2);
#endif
  // macOS refuses much more, and children inherit the limit.
  constexpr rlim_t kEnoughFiles = 10'240;
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, kEnoughFiles));
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

void prepare_streams() { std::signal(SIGXFSZ, SIG_IGN); }

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

bool was_started_from_desktop() { return false; }

const Interruption& stop_signal() {
  const Interruption& stop = interruption();
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
  // `nohup` has asked for a hang-up to be ignored.
  if (std::signal(SIGHUP, on_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
  return stop;
}

std::vector<int> stop_signal_numbers() { return {SIGINT, SIGTERM}; }

void keep_from_children(SocketHandle socket) { fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC); }

void prepare_to_listen(SocketHandle socket) {
  keep_from_children(socket);
  const int on = 1;
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

}  // namespace ringside
