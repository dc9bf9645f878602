// What the C and C++ runtimes take from the program. It is linked once, also where the program is there
// twice.
#include <codecvt>
#include <locale>

// The shell leaves *.sgf as it is, so the C runtime expands it.
extern "C" {
int _dowildcard = -1;
}

// GCC 12.2 makes a std::filesystem::path from a string as if it were Latin-1, though string() gives UTF-8.
// The linker puts this in place of the conversion that it calls, std::codecvt<wchar_t, char>::do_in.
extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*facet*/, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end, to_next);
}
