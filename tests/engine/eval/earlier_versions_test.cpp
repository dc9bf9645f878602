// Networks and checkpoints of each format that a release wrote, by commits cde2e7b, 3f8b6eb and fefd61c, and
// of today's. Their weights repeat, so that they compress.
#include <gmock/gmock.h>

#include <sstream>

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
    EXPECT_EQ(evaluator.evaluate(position), std::stoi(line.substr(place + 1))) << line;
  }
}

TEST(EarlierVersions, ANetworkKeepsItsValuesAndItsBytes) {
  for (const std::string version : {"version-1", "version-2", "version-3", "version-4"}) {
    const Network network = Network::from_file(frozen(version + ".net")).or_throw();
    expect_recorded_values(version, network, Column::kNetwork);
    EXPECT_TRUE(network.to_bytes() == read_file(frozen(version + ".net"))) << version;
  }
}

TEST(EarlierVersions, ACheckpointOpensAsTheNetworkThatItHolds) {
  for (const std::string version : {"version-1", "version-2", "version-3"}) {
    SCOPED_TRACE(version);
    std::string bytes = read_file(frozen(version + ".checkpoint"));
    expect_recorded_values(version, Network::from_bytes(bytes).or_throw(), Column::kCheckpoint);
    bytes[bytes.size() / 2] ^= 1;
    EXPECT_EQ(Network::from_bytes(bytes).error().message, "it is damaged");
  }
}

TEST(EarlierVersions, ACheckpointOfThisArchitectureKeepsItsPlaceAndItsWeights) {
  training::Parameters parameters(1);
  const training::Bookmark bookmark =
      training::load_checkpoint(frozen("version-4.checkpoint"), parameters).or_throw();
  EXPECT_EQ(bookmark.run, 77);
  EXPECT_EQ(bookmark.blocks_done, 12);
  Network network = Network::blank().or_throw();
  training::quantise(parameters.model(), network.weights());
  expect_recorded_values("version-4", network, Column::kCheckpoint);
}

TEST(EarlierVersions, ANetworkPlaysWithEverySearch) {
  for (const std::string search : {"alphabeta", "mcts"}) {
    const Finished run = run_ringside({}, "setoption name EvalFile value " + frozen("version-3.net") +
                                              "\nsetoption name Search value " + search + "\ngo nodes 300\n");
    EXPECT_THAT(run.output,
                testing::AllOf(testing::HasSubstr("bestmove"), testing::Not(testing::HasSubstr("error")),
                               testing::Not(testing::HasSubstr("none"))));
  }
}

TEST(EarlierVersions, TrainingStartsFromTheirValues) {
  const TemporaryFolder folder;
  run_ringside({"selfplay", "--out", folder / "data", "--games", "100", "--nodes", "0"});
  const std::string checkpoint = frozen("version-3.checkpoint");
  const Finished run = run_ringside({"train", folder / "data", "--out", folder / "net", "--from", checkpoint,
                                     "--epochs", "1", "--batch", "256"});
  // A network's values are far easier to learn than the results of random games, which come next.
  const auto loss_in = [&run](const std::string& epoch) {
    return std::stod(run.output.substr(run.output.find(epoch + ": loss") + epoch.size() + 6));
  };
  ASSERT_THAT(run.output, testing::HasSubstr("epoch 0"));
  EXPECT_LT(loss_in("epoch 0"), loss_in("epoch 1") / 2) << run.output;

  std::filesystem::copy_file(checkpoint, folder / "old.checkpoint");
  EXPECT_THAT(run_ringside({"train", folder / "data", "--out", folder / "old"}).errors,
              testing::HasSubstr("give it as --from"));
  EXPECT_TRUE(read_file(folder / "old.checkpoint") == read_file(checkpoint));
}

}  // namespace
}  // namespace ringside::test
