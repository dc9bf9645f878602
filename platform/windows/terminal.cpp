#include "platform/terminal.h"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "platform/windows/system.h"

// The shell leaves *.sgf as it is, so the C runtime expands it.
extern "C" {
int _dowildcard = -1;
}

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

}  // namespace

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

}  // namespace ringside
