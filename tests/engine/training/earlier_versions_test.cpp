// Networks and checkpoints that earlier releases wrote: version 1 by commit cde2e7b, and version 2 by
// 3f8b6eb. Their weights repeat, so that they compress.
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

void expect_recorded_values(const std::string& version, const Network& network, Column column) {
  Evaluator evaluator(network);
  const std::vector<std::string> lines = vector_lines(version + "-values.txt");
  ASSERT_GE(lines.size(), 20);
  for (const std::string& line : lines) {
    const std::size_t place = column == Column::kNetwork ? line.find(';') : line.rfind(';');
    const Position position = position_of(line.substr(0, line.find(';')));
    const Appraisal appraisal = evaluator.appraise(position, position, 0);
    EXPECT_EQ(appraisal.value, std::stoi(line.substr(place + 1))) << line;
    EXPECT_EQ(appraisal.risk, 0) << line;
  }
}

Network network_of(const training::Parameters& parameters) {
  std::vector<training::Row> model(training::kModelRows);
  parameters.compose(model);
  Network network = Network::blank().or_throw();
  training::quantise(model, network.weights());
  return network;
}

const std::array<std::string, 2> kVersions = {"version-1", "version-2"};

TEST(EarlierVersions, ANetworkKeepsItsValuesAndItsBytes) {
  for (const std::string& version : kVersions) {
    const Network network = Network::from_file(frozen(version + ".net")).or_throw();
    expect_recorded_values(version, network, Column::kNetwork);
    EXPECT_TRUE(network.to_bytes() == read_file(frozen(version + ".net"))) << version;
  }
}

TEST(EarlierVersions, ACheckpointKeepsItsPlaceItsWeightsAndItsMoments) {
  for (const std::string& version : kVersions) {
    SCOPED_TRACE(version);
    training::Parameters parameters(1);
    const training::Bookmark bookmark =
        training::load_checkpoint(frozen(version + ".checkpoint"), parameters).or_throw();
    EXPECT_EQ(bookmark.run, 77);
    EXPECT_EQ(bookmark.blocks_done, 12);
    expect_recorded_values(version, network_of(parameters), Column::kCheckpoint);
    EXPECT_EQ(parameters.state()[parameters.size()][0], 0.125F);
    EXPECT_EQ(parameters.state()[2 * parameters.size()][0], 0.25F);
  }
}

}  // namespace
}  // namespace ringside::test
