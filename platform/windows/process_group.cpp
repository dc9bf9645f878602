#include "platform/windows/process_group.h"

#include <fmt/format.h>

#include <vector>

namespace ringside {
namespace {

// PROC_THREAD_ATTRIBUTE_JOB_LIST, which older MinGW headers lack. The program is in the job from its first
// moment, so no kill can fall between the two.
constexpr DWORD_PTR kJobList = 0x2000D;
constexpr DWORD kExitPatienceMilliseconds = 2000;
// From here up, an exit code is the system's name for a fault.
constexpr DWORD kFirstFault = 0xC0000000;

// As the C runtime splits it again: backslashes are doubled only before a quote.
std::string quoted_word(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"*?") == std::string::npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, '\\') + '"';
}

OwnedHandle make_job() {
  OwnedHandle job = must_open(CreateJobObjectW(nullptr, nullptr), "cannot make a job object");
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // The second keeps a crashed engine from waiting on a dialogue box.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (!SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits)) {
    throw std::system_error(last_error(), "cannot make a job object");
  }
  return job;
}

class Attributes {
 public:
  explicit Attributes(DWORD count) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, count, 0, &size);
    bytes_.resize(size);
    check(InitializeProcThreadAttributeList(list(), count, 0, &size));
  }
  ~Attributes() { DeleteProcThreadAttributeList(list()); }

  // `value` must outlive this.
  template <typename T>
  void set(DWORD_PTR name, T& value) {
    check(UpdateProcThreadAttribute(list(), 0, name, static_cast<void*>(&value), sizeof value, nullptr,
                                    nullptr));
  }
  LPPROC_THREAD_ATTRIBUTE_LIST list() {
    return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(bytes_.data());
  }

 private:
  static void check(bool succeeded) {
    if (!succeeded) throw std::system_error(last_error(), "cannot start a process");
  }

  std::vector<std::byte> bytes_;
};

}  // namespace

ProcessGroup::~ProcessGroup() {
  if (!leader_.is_open()) return;
  TerminateJobObject(job_.get(), 1);
  WaitForSingleObject(leader_.get(), kExitPatienceMilliseconds);
}

Status ProcessGroup::start(const CommandLine& command, Streams streams) {
  const Result<std::string> program = find_program(command);
  if (!program) return program.error();
  std::string words = quoted_word(*program);
  for (const std::string& argument : command.arguments) words += ' ' + quoted_word(argument);
  std::wstring line = wide(words);
  const std::wstring folder = wide(command.folder);

  job_ = make_job();
  HANDLE job = job_.get();
  Attributes attributes(2);
  attributes.set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams);
  attributes.set(kJobList, job);
  STARTUPINFOEXW startup{};
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = streams[0];
  startup.StartupInfo.hStdOutput = streams[1];
  startup.StartupInfo.hStdError = streams[2];
  startup.lpAttributeList = attributes.list();

  // In a group of its own it does not hear Ctrl-C, and so is not blamed for dying of it.
  PROCESS_INFORMATION started{};
  if (CreateProcessW(wide(*program).c_str(), line.data(), nullptr, nullptr, TRUE,
                     CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                     folder.empty() ? nullptr : folder.c_str(), &startup.StartupInfo, &started)) {
    CloseHandle(started.hThread);
    leader_ = OwnedHandle(started.hProcess);
    return Ok{};
  }
  const std::error_code failure = last_error();
  for (const int shortage : {ERROR_NOT_ENOUGH_MEMORY, ERROR_NO_SYSTEM_RESOURCES, ERROR_COMMITMENT_LIMIT}) {
    if (failure.value() == shortage) throw std::system_error(failure, "cannot start a process");
  }
  return Error{fmt::format("cannot run {}: {}", *program, failure.message())};
}

std::optional<std::string> ProcessGroup::fate() const {
  if (WaitForSingleObject(leader_.get(), 0) != WAIT_OBJECT_0) return std::nullopt;
  DWORD code = 0;
  GetExitCodeProcess(leader_.get(), &code);
  if (code >= kFirstFault) return fmt::format("was ended by exception {:#x}", code);
  return fmt::format("exited with status {}", code);
}

}  // namespace ringside
