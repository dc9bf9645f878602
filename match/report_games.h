// The part of a tournament's page that lists its games, and steps through each on a board.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "match/standings.h"

namespace ringside {

// The page's script knows no rules: it is given what each action changed. Failures throw std::runtime_error.
class GameViewer {
 public:
  // With no folder the games go into the page. Otherwise they are written under `folder`, in batches that
  // its index.html loads as they are wanted.
  explicit GameViewer(std::filesystem::path folder = {}) : folder_(std::move(folder)) {}

  void add(const StoredGame& stored, GamePlace place);
  // Once, after the last game. Empty if there was none.
  std::string finish();
  // Once the new page is in its place, deletes the batches that only earlier ones loaded.
  void remove_old_batches() const;

 private:
  void end_batch();

  std::filesystem::path folder_;
  std::map<std::string, std::size_t> name_numbers_;
  std::size_t count_ = 0;
  // Each is the inside of a JSON list.
  std::string names_;
  std::string index_;
  std::string batch_;
  std::string batch_files_;

  std::string batches_html_;
  std::set<std::filesystem::path> written_;
};

}  // namespace ringside
