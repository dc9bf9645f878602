// A network and a checkpoint that commit cde2e7b wrote. Their weights repeat, so that they compress.
#include <gtest/gtest.h>

#include "engine/eval/evaluator.h"
#include "engine/training/checkpoint.h"
#include "tests/helpers/files.h"
#include "tests/helpers/games.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

// CMake unpacks them beside the test programs.
std::string frozen(const std::string& name) {
  return std::filesystem::path(helper_program_path("any")).replace_filename(name).string();
}

enum class Column : std::uint8_t { kNetwork, kCheckpoint };

void expect_recorded_values(const Network& network, Column column) {
  Evaluator evaluator(network);
  const std::vector<std::string> lines = vector_lines("version-1-values.txt");
  ASSERT_GE(lines.size(), 20);
  for (const std::string& line : lines) {
    const std::size_t place = column == Column::kNetwork ? line.find(';') : line.rfind(';');
    EXPECT_EQ(evaluator.evaluate(position_of(line.substr(0, line.find(';')))),
              std::stoi(line.substr(place + 1)))
        << line;
  }
}

Network network_of(const training::Parameters& parameters) {
  std::vector<training::Row> model(training::kModelRows);
  parameters.compose(model);
  Network network = Network::blank().or_throw();
  training::quantise(model, network.weights());
  return network;
}

TEST(Version1, ANetworkKeepsItsValuesAndItsBytes) {
  const Network network = Network::from_file(frozen("version-1.net")).or_throw();
  expect_recorded_values(network, Column::kNetwork);
  EXPECT_TRUE(network.to_bytes() == read_file(frozen("version-1.net")));
}

TEST(Version1, ACheckpointKeepsItsPlaceItsWeightsAndItsMoments) {
  training::Parameters parameters(1);
  const training::Bookmark bookmark =
      training::load_checkpoint(frozen("version-1.checkpoint"), parameters).or_throw();
  EXPECT_EQ(bookmark.run, 77);
  EXPECT_EQ(bookmark.blocks_done, 12);
  expect_recorded_values(network_of(parameters), Column::kCheckpoint);
  EXPECT_EQ(parameters.state()[parameters.size()][0], 0.125F);
  EXPECT_EQ(parameters.state()[2 * parameters.size()][0], 0.25F);
}

}  // namespace
}  // namespace ringside::test
