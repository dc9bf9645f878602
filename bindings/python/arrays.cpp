// What fills NumPy arrays. The package makes them, and they are checked here.
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "bindings/python/module.h"

namespace ringside::python {
namespace {

using Environment = Exclusive<api::Environment>;
using SampleReader = Exclusive<api::SampleReader>;
using TreeSearch = Exclusive<api::TreeSearch>;
using namespace nb::literals;

template <typename T>
using Array = nb::ndarray<T, nb::c_contig, nb::device::cpu>;

// Null for None.
template <typename T>
T* entries_of(const Array<T>& array, std::size_t count, std::size_t entry_size = 1) {
  if (!array.is_valid()) return nullptr;
  if (array.size() != count * entry_size) throw api::Error("an array has the wrong size");
  return array.data();
}

// A converted array would be a copy, and what is written to it would be lost.
nb::arg output(const char* name) { return nb::arg(name).noconvert().none(); }

void encode(nb::handle positions, const Array<std::uint8_t>& observations, const Array<bool>& masks) {
  const std::vector<api::Position> all = positions_from(positions);
  std::uint8_t* const planes = entries_of(observations, all.size(), api::kObservationSize);
  bool* const flags = entries_of(masks, all.size(), api::kActionCount);
  for (std::size_t entry = 0; entry < all.size(); ++entry) {
    if (planes != nullptr) all[entry].write_observation(planes + entry * api::kObservationSize);
    if (flags != nullptr) all[entry].write_mask(flags + entry * api::kActionCount);
  }
}

void observe(Environment& self, const Array<std::uint8_t>& observations, const Array<bool>& masks,
             const Array<std::int64_t>& actors) {
  self.use([&](const api::Environment& games) {
    std::int64_t* const numbers = entries_of(actors, games.size());
    std::vector<api::Side> sides(games.size());
    games.observe(entries_of(observations, games.size(), api::kObservationSize),
                  entries_of(masks, games.size(), api::kActionCount), sides.data());
    if (numbers != nullptr)
      std::ranges::transform(sides, numbers, [](api::Side side) { return static_cast<int>(side); });
  });
}

nb::list step(Environment& self, const Array<const std::int64_t>& actions, const Array<float>& rewards,
              const Array<bool>& ended) {
  return list_of(self.ask([&](api::Environment& games) {
    return games.step(entries_of(actions, games.size()), entries_of(rewards, games.size()),
                      entries_of(ended, games.size()));
  }));
}

void draw_random_actions(Environment& self, const Array<std::int64_t>& actions) {
  self.use([&](api::Environment& games) { games.draw_random_actions(entries_of(actions, games.size())); });
}

nb::list positions_of(Environment& self) {
  return list_of(self.ask([](const api::Environment& games) { return games.positions(); }));
}

void set_position(Environment& self, std::size_t game, const api::Position& position) {
  self.use([&](api::Environment& games) { games.set_position(game, position); });
}

void begin_search(TreeSearch& self, nb::handle positions, std::uint64_t simulations) {
  const std::vector<api::Position> all = positions_from(positions);
  self.use([&](api::TreeSearch& search) { search.begin(all, simulations); });
}

void observe_leaves(TreeSearch& self, const Array<std::uint8_t>& observations, const Array<bool>& masks) {
  self.use([&](api::TreeSearch& search) {
    const std::size_t count = search.find_leaves();
    search.observe(entries_of(observations, count, api::kObservationSize),
                   entries_of(masks, count, api::kActionCount));
  });
}

void judge_leaves(TreeSearch& self, const Array<const float>& values, const Array<const float>& priors) {
  self.use([&](api::TreeSearch& search) {
    const std::size_t count = search.find_leaves();
    search.judge(entries_of(values, count), entries_of(priors, count, api::kActionCount));
  });
}

nb::list tree_results(TreeSearch& self, const Array<const double>& temperatures,
                      const Array<std::int64_t>& visits) {
  const std::vector<api::TreeResult> results = self.ask([&](api::TreeSearch& search) {
    return search.results(entries_of(temperatures, search.size()),
                          entries_of(visits, search.size(), api::kActionCount));
  });
  nb::list list;
  for (const api::TreeResult& result : results)
    list.append(nb::make_tuple(result.action, result.expected_result, list_of(result.line), result.mate));
  return list;
}

// Returns how many were read, and their positions if those are wanted.
nb::tuple read_samples(SampleReader& self, bool with_positions, const Array<std::uint8_t>& observations,
                       const Array<bool>& masks, const Array<std::int64_t>& actions,
                       const Array<std::int64_t>& best, const Array<float>& values,
                       const Array<float>& results, const Array<bool>& exploratory,
                       const Array<std::int64_t>& games) {
  const std::size_t room = actions.size();
  std::vector<api::Position> positions(with_positions ? room : 0);
  const api::SampleArrays arrays{.observations = entries_of(observations, room, api::kObservationSize),
                                 .masks = entries_of(masks, room, api::kActionCount),
                                 .positions = with_positions ? positions.data() : nullptr,
                                 .actions = entries_of(actions, room),
                                 .best = entries_of(best, room),
                                 .values = entries_of(values, room),
                                 .results = entries_of(results, room),
                                 .exploratory = entries_of(exploratory, room),
                                 .games = entries_of(games, room)};
  const std::size_t count = self.ask([&](api::SampleReader& reader) { return reader.read(room, arrays); });
  positions.resize(std::min(count, positions.size()));
  return nb::make_tuple(count, list_of(positions));
}

}  // namespace

void bind_arrays(nb::module_& module) {
  module.attr("OBSERVATION_SHAPE") = nb::make_tuple(api::kPlaneCount, api::kPlaneWidth, api::kPlaneWidth);
  module.def("encode", encode, "positions"_a, output("observations"), output("masks"));

  nb::class_<Environment>(module, "Environment", nb::is_final())
      .def("__init__", [](Environment* self, nb::handle starts,
                          std::uint64_t seed) { new (self) Environment(positions_from(starts), seed); })
      .def("reset", [](Environment& self) { self.use([](api::Environment& games) { games.reset(); }); })
      .def("observe", observe, output("observations"), output("masks"), output("actors"))
      .def("step", step, "actions"_a.noconvert(), output("rewards"), output("ended"))
      .def("draw_random_actions", draw_random_actions, "actions"_a.noconvert())
      .def("positions", positions_of)
      .def("set_position", set_position)
      .def("seed", [](Environment& self) { return self.ask(std::mem_fn(&api::Environment::seed)); });

  nb::class_<TreeSearch>(module, "TreeSearch", nb::is_final())
      .def("__init__",
           [](TreeSearch* self, double exploration, double noise, double alpha, int leaves,
              std::uint64_t seed) {
             new (self) TreeSearch(api::TreeSettings{exploration, noise, alpha, leaves, seed});
           })
      .def("begin", begin_search)
      .def("find_leaves",
           [](TreeSearch& self) { return self.ask(std::mem_fn(&api::TreeSearch::find_leaves)); })
      .def("observe", observe_leaves, output("observations"), output("masks"))
      .def("judge", judge_leaves, "values"_a.noconvert(), "priors"_a.noconvert())
      .def("results", tree_results, "temperatures"_a.noconvert(), output("visits"));

  nb::class_<SampleReader>(module, "SampleReader", nb::is_final())
      .def("__init__",
           [](SampleReader* self, const std::vector<std::filesystem::path>& files, std::size_t buffer,
              std::uint64_t seed) {
             new (self) SampleReader(files, api::Shuffle{buffer, seed});
           })
      .def("count", [](SampleReader& self) { return self.ask(std::mem_fn(&api::SampleReader::count)); })
      .def("read", read_samples, "with_positions"_a, output("observations"), output("masks"),
           "actions"_a.noconvert(), output("best"), output("values"), output("results"),
           output("exploratory"), output("games"));
}

}  // namespace ringside::python
