#include "gui/server/library.h"

#include <fmt/format.h>

#include <chrono>
#include <functional>
#include <sstream>
#include <stdexcept>
#include <thread>

#include "platform/append_file.h"
#include "platform/files.h"
#include "platform/text.h"

namespace ringside::gui {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr std::string_view kItemExtension = ".jsonl";
constexpr std::size_t kLongestKey = 80;
constexpr std::chrono::milliseconds kLockInterval{2};
constexpr std::chrono::seconds kLockPatience{30};

// A key has the form "kind-name", which is neither a path nor one of Windows's devices.
fs::path item_path(const fs::path& folder, const json& key) {
  const auto name = key.get<std::string>();
  if (name.size() > kLongestKey || name.find('-') == std::string::npos ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    throw std::runtime_error(quote(name) + " is not a key of the library");
  }
  return folder / (name + std::string(kItemExtension));
}

// Empty if there is no such item.
std::string read_item(const fs::path& path) {
  Result<std::ifstream> file = open_input(path.string());
  if (!file && !fs::exists(path)) return "";
  std::ostringstream text;
  text << std::move(file).or_throw().rdbuf();
  return text.str();
}

std::string revision_of(const std::string& text) {
  return text.empty() ? "" : fmt::format("{:x}", std::hash<std::string>()(text));
}

// Each item's first line, by its key.
json list_items(const fs::path& folder) {
  json lines = json::object();
  if (!fs::exists(folder)) return lines;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().extension() != kItemExtension) continue;
    std::ifstream file(entry.path(), std::ios::binary);
    std::string line;
    // Another server may just have erased it.
    if (std::getline(file, line) || fs::exists(entry.path())) lines[entry.path().stem().string()] = line;
  }
  return lines;
}

json read_items(const fs::path& folder, const json& keys) {
  json items = json::array();
  for (const json& key : keys) {
    const std::string text = read_item(item_path(folder, key));
    items.push_back({{"text", text}, {"revision", revision_of(text)}});
  }
  return items;
}

// Makes the folder if need be, and has it alone for as long as the result lives.
AppendFile lock_library(const fs::path& folder, const std::stop_token& stop) {
  if (fs::create_directories(folder)) {
    std::error_code ignored;
    fs::permissions(folder, fs::perms::owner_all, ignored);
  }
  AppendFile lock = AppendFile::open((folder / "lock").string()).or_throw();
  const auto deadline = std::chrono::steady_clock::now() + kLockPatience;
  while (!lock.lock()) {
    if (stop.stop_requested() || std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error("another 'ringside gui' is holding " + folder.string());
    }
    std::this_thread::sleep_for(kLockInterval);
  }
  return lock;
}

// False, with nothing written, if an item is no longer as the page read it. An empty text erases.
bool write_items(const fs::path& folder, const json& items, const std::stop_token& stop) {
  const AppendFile lock = lock_library(folder, stop);
  for (const json& item : items) {
    const std::string present = read_item(item_path(folder, item.at("key")));
    if (revision_of(present) != item.at("revision").get<std::string>()) return false;
  }
  for (const json& item : items) {
    const fs::path path = item_path(folder, item.at("key"));
    const auto& text = item.at("text").get_ref<const std::string&>();
    if (text.empty()) {
      fs::remove(path);
    } else {
      replace_file(path.string(), text).or_throw();
    }
  }
  return true;
}

json answer_library(const json& request, const Context& context) {
  if (!context.options.library) throw std::runtime_error("the server has no folder for the library");
  const fs::path& folder = *context.options.library;
  try {
    if (request.contains("read")) return read_items(folder, request.at("read"));
    if (request.contains("write")) return write_items(folder, request.at("write"), context.stop);
    return list_items(folder);
  } catch (const fs::filesystem_error& error) {
    throw std::runtime_error(fmt::format("cannot use {}: {}", folder.string(), error.code().message()));
  }
}

}  // namespace

const Request kLibraryRequest{"library", answer_library};

}  // namespace ringside::gui
