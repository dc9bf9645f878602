#include "records/sources.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "platform/files.h"
#include "platform/text.h"
#include "records/file_kind.h"
#include "records/stored_game.h"

namespace ringside {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSettingsFileName = "tournament.json";
constexpr std::array<std::string_view, 5> kBackupEndings = {"~", "#", ".bak", ".orig", ".part"};

// Lists of openings are action lists too. None of their lines is a finished game, and they either stop among
// the placements or all have one length.
bool is_book(const std::string& path, const ReadOptions& options) {
  std::ifstream file(fs::path(path), std::ios::binary);
  RecordReader reader(file, path, options);
  std::set<std::size_t> lengths;
  std::size_t count = 0;
  for (; const std::optional<Result<Record>> record = reader.next(); ++count) {
    if (!*record || !reader.is_in_action_list() || (*record)->outcome() != Outcome::kNone) return false;
    lengths.insert((*record)->game.actions().size());
  }
  return count > 0 && (*lengths.rbegin() <= 2 * kRingsPerSide || (count > 1 && lengths.size() == 1));
}

// For games that were stored without their round. Zero if the file does not say.
std::uint64_t games_in_round(const fs::path& settings_file) try {
  constexpr std::uintmax_t kLargestSettings = 1 << 20;
  if (fs::file_size(settings_file) > kLargestSettings) return 0;
  const nlohmann::json settings = nlohmann::json::parse(std::ifstream(settings_file));
  const bool has_entrants = settings.contains("stages");
  const auto engines = has_entrants ? settings.at("stages").at(0).at("engines").get<std::uint64_t>()
                                    : std::uint64_t{settings.at("engines").size()};
  return (engines - 1) * (settings.value("gauntlet", false) ? 2 : engines);
} catch (const std::exception&) {
  return 0;
}

}  // namespace

fs::path games_file_of(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored) ? path / kGamesFileName : path;
}

GameSources::GameSources(const std::vector<std::string>& paths, SourceOptions options,
                         std::function<void(const Notice&)> report)
    : options_(std::move(options)), report_(std::move(report)) {
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (path == "-" || !fs::is_directory(path, ignored)) {
      sources_.push_back({path});
      continue;
    }
    const std::size_t before = sources_.size();
    std::set<fs::path> seen = {resolved(path)};
    add_folder(path, seen);
    if (sources_.size() == before) fail(path + " is not a tournament's folder, and has no records");
  }
}

// `seen` keeps links from leading to one file twice, or round in a circle.
void GameSources::add_folder(const std::string& folder, std::set<fs::path>& seen) {
  std::error_code failure;
  std::vector<fs::path> paths;
  for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end; entry.increment(failure))
    paths.push_back(entry->path());
  if (failure) fail(fmt::format("cannot list all of {}: {}", folder, failure.message()));
  std::ranges::sort(paths);

  const fs::path games_file = games_file_of(folder);
  const bool is_tournament = fs::exists(games_file, failure);
  if (is_tournament && seen.insert(resolved(games_file)).second) sources_.push_back({folder});
  for (const fs::path& path : paths) {
    const std::string name = path.filename().string();
    if (name.starts_with('.') || (is_tournament && name == kSettingsFileName)) continue;
    if (!seen.insert(resolved(path)).second) continue;
    fs::is_directory(path, failure) ? add_folder(path.string(), seen) : add_found_file(path);
  }
}

void GameSources::add_found_file(const fs::path& path) {
  std::error_code failure;
  const std::string name = to_lower(path.filename().string());
  // An empty file may be where the shell is about to put our output.
  if (fs::is_other(path, failure) || fs::file_size(path, failure) == 0 || kind_of_file(path)) return;
  if (std::ranges::any_of(kBackupEndings,
                          [&name](std::string_view ending) { return name.ends_with(ending); })) {
    report_({path.string() + " is passed over: it is a backup"});
  } else if (name.ends_with(".json")) {
    report_({path.string() + " is passed over: it is JSON"});
  } else {
    sources_.push_back({.path = path.string(), .was_named = false});
  }
}

std::vector<std::string> GameSources::sources() const {
  std::vector<std::string> paths;
  paths.reserve(sources_.size());
  for (const Source& source : sources_) paths.push_back(source.path);
  return paths;
}

void GameSources::fail(const std::string& message) {
  has_failed_ = true;
  report_({message, true});
}

bool GameSources::open_next_source() {
  number_ = 0;
  while (!reader_ && opened_ < sources_.size()) {
    const std::string& source = sources_[opened_++].path;
    const fs::path path = games_file_of(source);
    event_ = path.filename() == kGamesFileName ? resolved(path).parent_path().filename().string() : "";
    games_in_round_ = event_.empty() ? 0 : games_in_round(path.parent_path() / kSettingsFileName);
    if (source == "-" && options_.standard_input != nullptr) {
      reader_.emplace(*options_.standard_input, "standard input", options_.reading);
    } else if (Result<std::ifstream> file = open_input(path.string())) {
      file_ = std::move(*file);
      reader_.emplace(file_, path.string(), options_.reading);
    } else {
      fail(file.error().message);
    }
  }
  return reader_.has_value();
}

bool GameSources::is_passed_over(const Result<Record>& first) {
  const Source& source = sources_[opened_ - 1];
  if (!reader_->has_met_game()) {
    if (source.was_named) {
      fail(first.error().message);
    } else {
      // Unless its text could not be read at all, the error only lists the formats.
      const std::string& error = first.error().message;
      const bool is_text = error.starts_with(source.path + ": ");
      report_({is_text ? source.path + " is passed over: it has no game" : error});
    }
    return true;
  }
  if (source.was_named || !reader_->is_in_action_list() || !is_book(source.path, options_.reading))
    return false;
  report_(
      {source.path + " is passed over: it is a book, whose openings are read as games only if it is named"});
  return true;
}

void GameSources::name_event_and_round(Record& record) const {
  if (games_in_round_ != 0 && record.tag("Round").empty())
    record.set_tag("Round", std::to_string((record.slot - 1) / games_in_round_ + 1));
  if (!event_.empty()) record.tags.insert(record.tags.begin(), {"Event", event_});
}

std::optional<FoundGame> GameSources::next_in_source() {
  const std::string& source = sources_[opened_ - 1].path;
  while (number_ != options_.number) {
    std::optional<Result<Record>> record = reader_->next();
    if (!record && options_.number)
      fail(fmt::format("{}: there is no game {}: the last is game {}", source, *options_.number, number_));
    if (!record || (number_ == 0 && is_passed_over(*record))) break;
    ++number_;
    if (options_.number && number_ != options_.number) continue;
    if (!*record) {
      fail(record->error().message);
      continue;
    }
    // Even for a game that is left out, since a name that was not decoded may be why.
    for (const std::string& warning : reader_->warnings()) report_({warning});
    if (!options_.filter.passes(**record)) {
      ++left_out_;
      for (const Side side : kSides)
        has_met_player_ = has_met_player_ || plays(**record, side, options_.filter.player());
      continue;
    }
    if ((*record)->slot != 0) name_event_and_round(**record);
    return FoundGame{std::move(**record), source, number_, reader_->place()};
  }
  return std::nullopt;
}

std::optional<FoundGame> GameSources::next() {
  while (reader_ || open_next_source()) {
    if (std::optional<FoundGame> game = next_in_source()) {
      has_found_ = true;
      return game;
    }
    reader_.reset();
  }
  if (!has_found_ && left_out_ > 0) {
    const std::string& player = options_.filter.player();
    const std::string cause =
        player.empty() || has_met_player_ ? "" : ": " + quote(player) + " plays in none of them";
    report_({fmt::format("no game passes the filters, out of {}{}", left_out_, cause)});
  }
  if (!has_found_ && left_out_ == 0 && !has_failed_) fail("no game was found");
  return std::nullopt;
}

}  // namespace ringside
