#include "platform/own_process.h"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "platform/windows/system.h"

namespace ringside {
namespace {

bool is_console(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode);
}

void use_utf8_on_console() {
  // The console outlives this process.
  static const UINT input_page = GetConsoleCP();
  static const UINT output_page = GetConsoleOutputCP();
  std::atexit([] {
    SetConsoleCP(input_page);
    SetConsoleOutputCP(output_page);
  });
  SetConsoleCP(CP_UTF8);
  SetConsoleOutputCP(CP_UTF8);
}

const Interruption& interruption() {
  static const Interruption instance;
  return instance;
}

// It runs on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
  interruption().raise();
  // When the window is closed, the process ends as soon as this returns.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

Result<std::string> own_program_path() {
  constexpr DWORD kLongestPath = 32768;
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  if (path.empty()) return Error{"cannot find this program's own file: " + last_error().message()};
  return std::filesystem::path(path).string();
}

// A stack costs only what is used of it, and handles have no limit to speak of.
void make_room_for_many_threads() {}

// ringside.manifest makes UTF-8 the encoding of arguments and of file names.
void prepare_streams() {
  _fmode = _O_BINARY;
  // A console stays in text mode, in which Ctrl-Z ends the input.
  if (!is_console(STD_INPUT_HANDLE)) _setmode(_fileno(stdin), _O_BINARY);
  bool writes_on_console = false;
  for (const auto& [stream, file] :
       {std::pair{STD_OUTPUT_HANDLE, stdout}, std::pair{STD_ERROR_HANDLE, stderr}}) {
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode)) {
      SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
      writes_on_console = true;
    } else {
      _setmode(_fileno(file), _O_BINARY);
    }
  }
  if (writes_on_console) use_utf8_on_console();
  std::setvbuf(stderr, nullptr, _IONBF, 0);
}

bool standard_error_is_terminal() { return is_console(STD_ERROR_HANDLE); }

bool was_started_from_desktop() {
  std::array<DWORD, 2> sharers{};
  return is_console(STD_INPUT_HANDLE) && is_console(STD_OUTPUT_HANDLE) &&
         GetConsoleProcessList(sharers.data(), sharers.size()) == 1;
}

const Interruption& stop_signal() {
  const Interruption& stop = interruption();
  SetConsoleCtrlHandler(on_console_event, TRUE);
  return stop;
}

std::vector<int> stop_signal_numbers() { return {SIGINT, SIGTERM, SIGBREAK}; }

// A child inherits only the handles that are named when it starts.
void keep_from_children(SocketHandle /*socket*/) {}

// Here SO_REUSEADDR would let a second server share the port, and a restart does not need it.
void prepare_to_listen(SocketHandle /*socket*/) {}

}  // namespace ringside
