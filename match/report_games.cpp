#include "match/report_games.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "engine/support/digest.h"
#include "platform/files.h"
#include "report/board_svg.h"

extern "C" const char ringside_viewer_script_data[];
extern "C" const std::size_t ringside_viewer_script_size;

namespace ringside {
namespace {

// report/viewer.d.ts says what each of these lists holds.
using ViewerData = nlohmann::json;

constexpr std::size_t kGamesInBatch = 200;
constexpr std::size_t kDigestLetters = 16;
constexpr std::string_view kBatchFolder = "ringside-games";

// Within a script, "<" could start a tag that ends it.
std::string to_script(const ViewerData& data) {
  std::string script;
  for (const char letter : data.dump(-1, ' ', true, ViewerData::error_handler_t::replace)) {
    if (letter == '<') {
      script += "\\u003c";
    } else {
      script += letter;
    }
  }
  return script + ",\n";
}

ViewerData step_between(const Position& before, const Position& after) {
  std::vector<int> changes;
  for (const Point point : kAllPoints) {
    if (before.at(point) != after.at(point))
      changes.push_back(10 * index_of(point) + static_cast<int>(after.at(point)));
  }
  return ViewerData::array({changes, after.score(Side::kWhite), after.score(Side::kBlack)});
}

ViewerData game_data(const StoredGame& stored) {
  Position position = stored.game.start();
  ViewerData steps = ViewerData::array({step_between(Position(), position)});
  for (const Action action : stored.game.actions()) {
    const std::size_t index = steps.size() - 1;
    const Position next = position.after(action);
    ViewerData step = step_between(position, next);
    step.push_back(position.actor() == Side::kWhite ? 0 : 1);
    step.push_back(to_string(action));
    if (index < stored.notes.size() && stored.notes[index].time) {
      const ActionNote& note = stored.notes[index];
      step.push_back(note.time->count());
      step.push_back(note.score);
      if (note.depth) step.push_back(*note.depth);
    }
    steps.push_back(std::move(step));
    position = next;
  }
  return {{"opening", stored.opening_length}, {"cause", stored.cause}, {"steps", std::move(steps)}};
}

}  // namespace

void GameViewer::add(const StoredGame& stored, GamePlace place) {
  ViewerData entry =
      ViewerData::array({place.folder.empty() ? std::to_string(place.number)
                                              : fmt::format("{} of {}", place.number, place.folder)});
  for (const Side side : kSides) {
    const auto [name, is_new] = name_numbers_.try_emplace(stored.names[side], name_numbers_.size());
    if (is_new) names_ += to_script(name->first);
    entry.push_back(name->second);
  }
  entry.push_back(result_text(stored.outcome));
  entry.push_back(to_string(stored.ending));
  entry.push_back(stored.game.actions().size());
  index_ += to_script(entry);
  batch_ += to_script(game_data(stored));
  if (++count_ % kGamesInBatch == 0) end_batch();
}

void GameViewer::end_batch() {
  if (batch_.empty()) return;
  const std::size_t number = (count_ - 1) / kGamesInBatch;
  const std::string script = fmt::format("batches[{}] = [\n{}];\n", number, std::exchange(batch_, ""));
  if (folder_.empty()) {
    batches_html_ += "<script>" + script + "</script>\n";
    return;
  }
  // Named by its content, so that no page ever loads another's games, from a cache or after a kill.
  const std::string name = fmt::format("{}/{:0{}x}.js", kBatchFolder, checksum(script), kDigestLetters);
  std::filesystem::create_directories(folder_ / kBatchFolder);
  replace_file((folder_ / name).string(), script).or_throw();
  batch_files_ += to_script(name);
  written_.insert(std::filesystem::path(name).filename());
}

void GameViewer::remove_old_batches() const {
  if (folder_.empty()) return;
  std::error_code harmless;
  for (const auto& entry : std::filesystem::directory_iterator(folder_ / kBatchFolder, harmless)) {
    const std::string stem = entry.path().stem().string();
    const bool is_batch = entry.path().extension() == ".js" && stem.size() == kDigestLetters &&
                          stem.find_first_not_of("0123456789abcdef") == std::string::npos;
    if (is_batch && !written_.contains(entry.path().filename())) std::filesystem::remove(entry, harmless);
  }
}

std::string GameViewer::finish() {
  end_batch();
  if (count_ == 0) return "";
  return fmt::format(R"(<h2 id="watch">Games</h2>
<noscript>The games need JavaScript.</noscript>
<div id="viewer" class="cards plots" hidden>
<div class="card"><h3 id="heading"></h3><p id="verdict" class="soft"></p>
<div class="seat"><strong></strong><span></span></div><div class="seat"><strong></strong><span></span></div>
{}
<div class="controls"><button id="first" aria-label="Start">|&lt;</button><button id="back" aria-label="Back">&lt;</button>
<button id="play">Play</button><button id="forward" aria-label="Forward">&gt;</button>
<button id="last" aria-label="End">&gt;|</button></div></div>
<div class="card turns"><div><table id="actions"></table></div></div>
</div>
<div class="controls"><select id="engine" aria-label="Engine"></select><select id="opponent" aria-label="Opponent"></select>
<select id="outcome" aria-label="Result"></select></div>
<div class="card turns"><table id="games"></table></div>
<div class="controls"><button id="earlier">Earlier</button><span id="range" class="soft"></span><button id="later">Later</button></div>
<script>const batches = [], batchSize = {}, batchFiles = [{}], names = [{}], index = [
{}];</script>
{}<script type="module">
{}</script>
)",
                     empty_board_svg(), kGamesInBatch, batch_files_, names_, index_, batches_html_,
                     std::string_view(ringside_viewer_script_data, ringside_viewer_script_size));
}

}  // namespace ringside
